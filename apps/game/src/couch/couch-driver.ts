import {
  autopilot,
  createPacer,
  joinCommand,
  leaveCommand,
  MAX_PILOTS,
  parkCommand,
  retune,
  type Autopilot,
  type CrewMember,
  type Driver,
  type Frame,
  type Input,
  type Run,
  type SentCommand,
  type TunableSource,
} from '@fourship/core/sim';
import type { Seat } from '../input/crew.ts';

/** What the couch driver needs of the people and the app around it. */
export interface Seating {
  readonly tunables: TunableSource;
  /** Who should be in this slot. The driver joins and removes pilots until the run agrees. */
  seatAt(slot: number): Seat['kind'] | undefined;
  /** The crew member to join for a slot. */
  memberAt(slot: number): CrewMember;
  read(slot: number): Input;
  nameOf?(slot: number): string | undefined;
  /** This pilot is busy with a screen while the run goes on, so the autopilot minds their ship. */
  isChoosing?(slot: number): boolean;
  /** A pilot could not join. */
  refused(slot: number, reason: string): void;
  /** The run is held for a choice that no screen is going to show, so the autopilot must make it. */
  isStranded(): boolean;
}

/** Below 7.5 frames a second the game slows down, and does not leap. */
const MAX_TICKS_PER_FRAME = 8;

/** Makes a run's frames from the people on the couch and their bots. */
export function createCouchDriver(run: Run, seating: Seating, runId?: string): Driver {
  const pacer = createPacer(MAX_TICKS_PER_FRAME);
  const bots: (Autopilot | undefined)[] = Array.from({ length: MAX_PILOTS }, () => undefined);
  const wingmen = run.pilots.slots.map(({ slot }) => seating.seatAt(slot) === 'bot');
  /** Slots of bots that a plugin called in. They have no seat, and stay all the same. */
  const guests = new Set<number | undefined>(
    run.pilots.present.filter(({ slot, bot }) => bot && !seating.seatAt(slot)).map(({ slot }) => slot),
  );
  const queue: SentCommand[] = [];
  const isHuman = (slot: number): boolean => seating.seatAt(slot) === 'player';
  const botAt = (slot: number): Autopilot => (bots[slot] ??= run.get(autopilot)(slot));
  let retuneDue = false;
  const stopRetuning = seating.tunables.onChange(() => {
    retuneDue = true;
  });

  function rosterChanges(): SentCommand[] {
    const leaving: SentCommand[] = [];
    const joining: SentCommand[] = [];
    for (const { slot, present, parked } of run.pilots.slots) {
      const seat = seating.seatAt(slot);
      const replaced = present && seat !== 'stand-in' && wingmen[slot] !== (seat === 'bot');
      if (present && (seat ? replaced : !guests.has(slot))) leaving.push(leaveCommand.create({ slot }));
      else if (parked) joining.push(parkCommand.create({ slot, parked: false }));
      if (!seat || (present && !replaced)) continue;
      joining.push(joinCommand.create({ ...seating.memberAt(slot), screen: run.pilots.present.at(0)?.screen }));
      wingmen[slot] = seat === 'bot';
      bots[slot] = undefined;
      guests.delete(slot);
    }
    return [...leaving, ...joining];
  }

  function nextFrame(stranded: boolean): Frame {
    const choosers = run.pilots.present.filter(({ slot }) => stranded || !isHuman(slot));
    const tuning = retuneDue ? retune(run, seating.tunables.current().values) : undefined;
    retuneDue = false;
    const commands = [...queue.splice(0), ...choosers.flatMap(({ slot }) => botAt(slot).choose() ?? [])];
    const inputs = run.pilots.slots.map(({ slot, present }) => {
      if (!present) return undefined;
      const input = isHuman(slot) ? seating.read(slot) : undefined;
      return input && !seating.isChoosing?.(slot) ? input : { ...botAt(slot).fly() };
    });
    return { inputs, commands: [...commands, ...rosterChanges(), ...(tuning ? [tuning] : [])] };
  }

  function reportRefusedJoins(): void {
    for (const { command, reason } of run.refusals) {
      const slot = command.type === joinCommand.type ? (command.data as CrewMember).slot : undefined;
      if (slot !== undefined) seating.refused(slot, reason);
    }
  }

  return {
    run,
    runId,
    nameOf: (slot) => seating.nameOf?.(slot),
    get localPilots() {
      return run.pilots.present.map(({ slot }) => slot);
    },
    isHuman,
    send(command) {
      const joiner = command.type === joinCommand.type ? (command.data as CrewMember) : undefined;
      if (joiner?.bot) guests.add(joiner.slot);
      queue.push(command);
    },
    advance(seconds, step) {
      // Asked before stepping, as a choice that comes up in this frame gets its screen only when the frame is drawn.
      const stranded = run.held && seating.isStranded();
      for (let due = pacer.ticksDue(seconds); due > 0 && run.outcome === 'running'; due--) {
        step(nextFrame(stranded));
        reportRefusedJoins();
      }
      return pacer.fraction;
    },
    dispose: stopRetuning,
  };
}
