import {
  autopilot,
  createRun,
  joinCommand,
  leaveCommand,
  parkCommand,
  retune,
  type Autopilot,
  type CrewMember,
  type Frame,
  type Run,
  type SentCommand,
  type Setup,
  type SimPlugin,
  type TunableSource,
} from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { packSetup, unpackSetup } from '../../protocol/packing.ts';

/** Who ought to be flying a slot. */
export interface Occupant {
  /** A different key is a different pilot, with a new ship. */
  readonly key: string;
  readonly member: CrewMember;
  readonly parked: boolean;
}

/** By roster slot. */
export type Crew = readonly (Occupant | undefined)[];

/** A flight as a checkpoint holds it. */
export interface SavedFlight {
  /** By roster slot: the key of the pilot who is in the run, or an empty string. */
  readonly keys: readonly string[];
  readonly packedSetup: Uint8Array;
  readonly state: Uint8Array;
}

/** A room's run. It closes each frame: the players' inputs, the bots', and the commands that keep the roster true. */
export class Flight {
  readonly run: Run;
  readonly packedSetup: Uint8Array;
  readonly keys: string[];
  private readonly bots: (Autopilot | undefined)[] = [];
  private tunedTo: number | undefined;

  private constructor(run: Run, packedSetup: Uint8Array, keys: readonly string[]) {
    this.run = run;
    this.packedSetup = packedSetup;
    this.keys = [...keys];
  }

  static start(sim: readonly SimPlugin[], setup: Setup, crew: Crew): Flight {
    const keys = crew.map((occupant) => occupant?.key ?? '');
    return new Flight(createRun(sim, setup), packSetup(setup), keys);
  }

  static resume(sim: readonly SimPlugin[], { keys, packedSetup, state }: SavedFlight): Flight {
    // Copied, because it is a view of the whole checkpoint.
    return new Flight(createRun(sim, unpackSetup(packedSetup), state), Uint8Array.from(packedSetup), keys);
  }

  save(): SavedFlight {
    return { keys: this.keys, packedSetup: this.packedSetup, state: this.run.snapshot() };
  }

  /** Whether every ship that is not parked is a wreck, and there is one. */
  get stranded(): boolean {
    const flown = this.run.pilots.present.filter(({ parked }) => !parked);
    return flown.length > 0 && flown.every(({ down }) => down);
  }

  isDamaged(slot: number): boolean {
    if (!this.run.pilots.slots[slot].present) return false;
    const { hp, maxHp } = this.run.get(field).readout(slot);
    return hp < maxHp;
  }

  /** Steps the run once, and returns the frame to relay. */
  step(crew: Crew, fromPlayers: Frame, tunables: TunableSource): Frame {
    const { run } = this;
    const commands = [...this.retune(tunables), ...this.muster(crew), ...fromPlayers.commands];
    const inputs = run.pilots.slots.map(({ slot, present, bot }) => {
      if (!present || !bot || !crew[slot]?.member.bot) return fromPlayers.inputs[slot];
      const pilot = (this.bots[slot] ??= run.get(autopilot)(slot));
      const choice = pilot.choose();
      if (choice) commands.push(choice);
      return { ...pilot.fly() };
    });
    run.step({ inputs, commands });
    // A refused command changed nothing, so nobody else needs to hear of it.
    return { inputs, commands: commands.filter((sent) => !run.refusals.some(({ command }) => command === sent)) };
  }

  private retune(source: TunableSource): SentCommand[] {
    const { revision, values } = source.current();
    if (revision === this.tunedTo) return [];
    this.tunedTo = revision;
    const command = retune(this.run, values);
    return command ? [command] : [];
  }

  /** The commands that make the run's roster match the crew. */
  private muster(crew: Crew): SentCommand[] {
    const commands: SentCommand[] = [];
    for (const { slot, present, parked } of this.run.pilots.slots) {
      const occupant = crew[slot];
      const replaced = this.keys[slot] !== (occupant?.key ?? '');
      if (replaced) {
        if (present) commands.push(leaveCommand.create({ slot }));
        if (occupant) commands.push(joinCommand.create(occupant.member));
        this.keys[slot] = occupant?.key ?? '';
        this.bots[slot] = undefined;
      } else if (occupant && !present) {
        // The run began before an update, and has refused a loadout that only the new build knows.
        commands.push(joinCommand.create({ ...occupant.member, loadout: {} }));
      }
      if (occupant && occupant.parked !== (parked && !replaced)) {
        commands.push(parkCommand.create({ slot, parked: occupant.parked }));
      }
    }
    return commands;
  }
}
