import { joinCommand, leaveCommand, parkCommand, tuneCommand, type CommandHandler } from '../commands.ts';
import { FourshipError } from '../errors.ts';
import { MAX_PILOTS } from '../frames/frame.ts';
import type { CrewMember, Pilot } from '../roster.ts';
import { checkTunables } from '../tunables.ts';
import type { TickContext } from './context.ts';
import type { CheckedSetup } from './read-setup.ts';
import type { RunState } from './run-state.ts';

/** Joining, leaving, parking and tuning. `refreshRoster` is called whenever who is present changes. */
export function createCoreCommands(
  { plugins, tunables }: CheckedSetup,
  state: RunState,
  refreshRoster: () => void,
): CommandHandler[] {
  function join(context: TickContext, member: CrewMember): void {
    const pilot = freePlace(context, member.slot);
    for (const { crew } of plugins) crew?.admit?.(context, member);
    const joinOrder = (context.pilots.present.at(-1)?.joinOrder ?? 0) + 1;
    state.resetPilot(pilot.slot);
    Object.assign(pilot, { present: true, joinOrder, screen: member.screen ?? 0, bot: member.bot ?? false });
    refreshRoster();
    for (const { crew } of plugins) crew?.joined?.(context, pilot, member);
    pilot.prevX = pilot.x;
    pilot.prevY = pilot.y;
  }

  return [
    joinCommand.handle(join),
    leaveCommand.handle((context, { slot }) => {
      const pilot = presentPilot(context, slot);
      for (const { crew } of plugins) crew?.leaving?.(context, pilot);
      state.resetPilot(slot);
      refreshRoster();
    }),
    parkCommand.handle((context, { slot, parked }) => {
      presentPilot(context, slot).parked = parked;
    }),
    tuneCommand.handle((_context, values) => {
      checkTunables(tunables, values);
      Object.assign(state.tunableValues, values);
    }),
  ];
}

function freePlace({ pilots }: TickContext, wanted: number | undefined): Pilot {
  const free = pilots.slots.filter(({ present }) => !present);
  if (free.length === 0) throw new FourshipError(`The crew is full: a run has at most ${MAX_PILOTS} pilots.`);
  if (wanted === undefined) return free[0];
  if (pilots.slots[wanted].present) throw new FourshipError(`P${wanted + 1} is already in the run.`);
  return pilots.slots[wanted];
}

/** The pilot in this slot. Throws if there is none. */
export function presentPilot({ pilots }: TickContext, slot: number): Pilot {
  const pilot = pilots.present.find((candidate) => candidate.slot === slot);
  if (!pilot) throw new FourshipError(`P${slot + 1} is not in the run.`);
  return pilot;
}
