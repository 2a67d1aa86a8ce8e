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
  type LiveValues,
  type Run,
  type SentCommand,
  type Setup,
  type SimPlugin,
} from '@fourship/core/sim';
import { isPinned, roomHooks } from '@fourship/kit/sim';
import { isDeepStrictEqual } from 'node:util';
import { noteNames } from '../../protocol/note-names.ts';
import { unpackSetup } from '../../protocol/packing.ts';
import { packSetup } from './pack.ts';

/** Who ought to be flying a slot. */
export interface Occupant {
  /** A different key is a different pilot, with a new ship. */
  readonly key: string;
  readonly member: CrewMember;
  readonly parked: boolean;
}

/** By roster slot. */
export type Crew = readonly (Occupant | undefined)[];

/** A run as a checkpoint holds it. */
export interface SavedRun {
  /** By roster slot: the key of the pilot who is in the run, or an empty string. */
  readonly keys: readonly string[];
  /** By roster slot: the name that they joined it with. */
  readonly names: readonly string[];
  readonly packedSetup: Uint8Array;
  readonly state: Uint8Array;
  /** Those that were flown after `state`. */
  readonly frames?: readonly Frame[];
}

/** A room's run. It closes each frame: the players' inputs, the bots', and the commands that keep the roster true. */
export class RoomRun {
  readonly run: Run;
  readonly packedSetup: Uint8Array;
  readonly keys: string[];
  readonly names: string[];
  /** Stored frames that it has yet to fly again. Until it has, `run` is in the past. */
  readonly backlog: Frame[];
  private readonly bots: (Autopilot | undefined)[] = [];
  private tunedTo: Pick<LiveValues, 'revision' | 'sides'> | undefined;

  private constructor(run: Run, { packedSetup, keys, names, frames = [] }: Omit<SavedRun, 'state'>) {
    this.run = run;
    // Copied, because it may be a view of a whole checkpoint.
    this.packedSetup = Uint8Array.from(packedSetup);
    this.keys = [...keys];
    this.names = [...names];
    this.backlog = [...frames];
  }

  static start(sim: readonly SimPlugin[], setup: Setup, crew: Crew): RoomRun {
    const keys = crew.map((occupant) => occupant?.key ?? '');
    const names = crew.map((occupant) => occupant?.member.name ?? '');
    return new RoomRun(createRun(sim, setup), { packedSetup: packSetup(setup), keys, names });
  }

  static resume(sim: readonly SimPlugin[], saved: SavedRun): RoomRun {
    return new RoomRun(createRun(sim, unpackSetup(saved.packedSetup), saved.state), saved);
  }

  /** It leaves out the backlog. */
  save(): SavedRun {
    return { keys: this.keys, names: this.names, packedSetup: this.packedSetup, state: this.run.snapshot() };
  }

  /** The tick that it has reached, counting its backlog. */
  get tick(): number {
    return this.run.tick + this.backlog.length;
  }

  /** Flies the first frame of its backlog. */
  catchUp(): void {
    const frame = this.backlog.shift();
    if (frame) this.run.step(frame);
  }

  /** Whether every ship that is not parked is a wreck, and there is one. */
  get stranded(): boolean {
    const flown = this.run.pilots.present.filter(({ parked }) => !parked);
    return flown.length > 0 && flown.every(({ down }) => down);
  }

  isDamaged(slot: number): boolean {
    const { run } = this;
    return run.pilots.slots[slot].present && run.all(roomHooks).some(({ isDamaged }) => isDamaged?.(run, slot));
  }

  /** Steps the run once, and returns the frame to relay. */
  step(crew: Crew, fromPlayers: Frame, live: LiveValues): Frame {
    const { run } = this;
    const commands = [...this.retune(live), ...this.matchRoster(crew), ...fromPlayers.commands];
    const inputs = run.pilots.slots.map(({ slot, present, bot }) => {
      if (!present || !bot || !crew[slot]?.member.bot) return fromPlayers.inputs[slot];
      const pilot = (this.bots[slot] ??= run.get(autopilot)(slot));
      const choice = pilot.choose();
      if (choice) commands.push(choice);
      return { ...pilot.fly() };
    });
    run.step({ inputs, commands });
    // A refused command changed nothing, so nobody else needs to hear of it.
    const frame = {
      inputs,
      commands: commands.filter((sent) => !run.refusals.some(({ command }) => command === sent)),
    };
    noteNames(this.names, frame);
    return frame;
  }

  private retune({ revision, sides, values }: LiveValues): SentCommand[] {
    // An overlay starts and ends within one revision.
    const isSame = this.tunedTo?.revision === revision && isDeepStrictEqual(this.tunedTo.sides, sides);
    if (isSame || isPinned(this.run.setup)) return [];
    this.tunedTo = { revision, sides };
    const command = retune(this.run, values);
    return command ? [command] : [];
  }

  /** The commands that make the run's roster match the crew. */
  private matchRoster(crew: Crew): SentCommand[] {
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
        // The run has refused their loadout: it is for another mode, or for a build that is newer than the run.
        commands.push(joinCommand.create({ ...occupant.member, loadout: {} }));
      }
      if (occupant && occupant.parked !== (parked && !replaced)) {
        commands.push(parkCommand.create({ slot, parked: occupant.parked }));
      }
    }
    return commands;
  }
}
