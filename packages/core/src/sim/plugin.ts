import type { CommandHandler } from './commands.ts';
import type { ContentTable, SetupData } from './content.ts';
import type { EventType } from './events.ts';
import type { PluginEntry } from './host/plugins.ts';
import type { CrewMember, Pilot } from './roster.ts';
import type { TickContext } from './run/context.ts';
import type { System } from './run/schedule.ts';
import type { JsonObject, Schema } from './schema.ts';
import type { Slice } from './state/slice.ts';
import type { Tunable } from './tunables.ts';

/** A set of rules that a setup can name. */
export interface Scenario {
  readonly id: string;
  readonly label: string;
  /** What to call a run that ends `won`, where that is no victory. */
  readonly wonLabel?: string;
  /** On the couch and in a room, a bot takes every slot that no person has. */
  readonly botsFillSeats?: boolean;
  /** Checks the setup's `options`, and fills in their defaults. */
  readonly options?: Schema<JsonObject>;
  /** Sets the first state, after every plugin's `start` and after the crew has joined. */
  readonly start?: (context: TickContext) => void;
}

/** What a plugin does as pilots come and go. */
export interface CrewHooks {
  /** Throws a `FourshipError` if this pilot may not join. It must change nothing. */
  readonly admit?: (context: TickContext, member: CrewMember) => void;
  readonly joined?: (context: TickContext, pilot: Pilot, member: CrewMember) => void;
  /** Runs while the pilot's state is still there. */
  readonly leaving?: (context: TickContext, pilot: Pilot) => void;
}

/** A plugin's `./sim` entry. */
export interface SimPlugin extends PluginEntry {
  /** Of its simulated behaviour; not the npm version. Raise it when the logic changes, and branch on the run's. */
  readonly revision: number;
  /** It takes part only in runs of its own scenarios. */
  readonly ownScenariosOnly?: boolean;
  readonly tunables?: readonly Tunable[];
  readonly state?: readonly Slice[];
  readonly events?: readonly EventType[];
  readonly content?: readonly ContentTable[];
  readonly data?: SetupData;
  readonly commands?: readonly CommandHandler[];
  readonly systems?: readonly System[];
  readonly scenarios?: readonly Scenario[];
  readonly crew?: CrewHooks;
  /** Sets the first state of a new run, before the crew joins. It does not run when restoring a snapshot. */
  readonly start?: (context: TickContext) => void;
  /** While this is true, only the `commands` phase runs and game time stands still. It reads declared state only. */
  readonly holds?: (context: TickContext) => boolean;
}

/** Declares a plugin's `./sim` entry. */
export function definePlugin(plugin: SimPlugin): SimPlugin {
  return plugin;
}
