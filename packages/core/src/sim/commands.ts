import * as z from 'zod/mini';
import type { SentCommand } from './frames/frame.ts';
import { crewMemberSchema, slotSchema, type CrewMember, type Pilot } from './roster.ts';
import type { Run, TickContext } from './run/context.ts';
import type { Schema } from './schema.ts';
import { withOverrides, type TunableValues } from './tunables.ts';

/** A kind of command: its name, its shape and who may send it. */
export interface CommandType<T = unknown> {
  readonly type: string;
  /** A `pilot` command needs a pilot who is in the run. A `driver` command is never taken from one. */
  readonly from: 'pilot' | 'driver';
  readonly schema: Schema<T>;
  /** Makes one to put in a frame. */
  create(data: T, pilot?: number): SentCommand;
  /** Pairs the command with its effect, for a plugin's `commands`. */
  handle(apply: ApplyCommand<T>): CommandHandler;
}

/** Carries out a command. To refuse it, throw a `FourshipError` before changing anything. */
export type ApplyCommand<T> = (context: TickContext, data: T, sender: Pilot | undefined) => void;

/** A command with its effect. */
export interface CommandHandler extends Pick<CommandType, 'type' | 'from' | 'schema'> {
  readonly apply: ApplyCommand<unknown>;
}

/** Declares a command. Name it `plugin.verb`. */
export function defineCommand<T>(type: string, from: 'pilot' | 'driver', schema: Schema<T>): CommandType<T> {
  return {
    type,
    from,
    schema,
    create: (data, pilot) => (pilot === undefined ? { type, data } : { type, pilot, data }),
    handle: (apply) => ({ type, from, schema, apply: apply as ApplyCommand<unknown> }),
  };
}

/** Adds a pilot to the run. A fifth is refused. */
export const joinCommand: CommandType<CrewMember> = defineCommand('core.join', 'driver', crewMemberSchema);

/** Takes a pilot out of the run and frees their slot. */
export const leaveCommand: CommandType<{ slot: number }> = defineCommand(
  'core.leave',
  'driver',
  z.object({ slot: slotSchema }),
);

/** Parks a pilot whose player is away, or brings them back as they were. */
export const parkCommand: CommandType<{ slot: number; parked: boolean }> = defineCommand(
  'core.park',
  'driver',
  z.object({ slot: slotSchema, parked: z.boolean() }),
);

/** Changes tunables: all of those given, or none. */
export const tuneCommand: CommandType<TunableValues> = defineCommand(
  'core.tune',
  'driver',
  z.record(z.string(), z.number()),
);

/** The command that brings a run's tunables to these overrides, unless it is there already. */
export function retune(run: Run, overrides: TunableValues): SentCommand | undefined {
  const wanted = withOverrides(run.tunables, overrides);
  const stale = run.tunables.filter((declared) => run.tuned(declared) !== wanted[declared.key]);
  return stale.length > 0
    ? tuneCommand.create(Object.fromEntries(stale.map(({ key }) => [key, wanted[key]])))
    : undefined;
}
