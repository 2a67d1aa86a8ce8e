import type { ContentRow, ContentTable, SetupData } from '../content.ts';
import type { EventLog, EventType } from '../events.ts';
import type { Frame, Input, SentCommand } from '../frames/frame.ts';
import { defineService, type Contribution, type Host, type Service } from '../host/slots.ts';
import type { Roster } from '../roster.ts';
import type { Setup } from '../setup.ts';
import type { Slice } from '../state/slice.ts';
import type { Tunable } from '../tunables.ts';
import type { ScheduledSystem } from './schedule.ts';

/** How a run stands. */
export type Outcome = 'running' | 'won' | 'lost';

/** All that a system can reach. Its functions may be destructured. */
export interface TickContext extends Host {
  readonly setup: Setup;
  /** Frames taken so far, counting the one being stepped. */
  readonly tick: number;
  /** Game time in ticks, counting the one being stepped. It stands still while the run is held, so timers use it. */
  readonly time: number;
  readonly outcome: Outcome;
  readonly pilots: Roster;
  /** A pilot's input in the latest frame. It is not state: keep what you need of it in a slice. */
  readonly input: (slot: number) => Readonly<Input>;
  readonly state: <T>(slice: Slice<T>) => T;
  readonly events: <E extends object>(type: EventType<E>) => EventLog<E>;
  readonly tuned: (tunable: Tunable) => number;
  /** The setup's rows of a content table. */
  readonly content: <Row extends ContentRow>(table: ContentTable<Row>) => readonly Row[];
  /** The setup's data for a plugin. */
  readonly data: <T>(data: SetupData<T>) => T;
  /** The revision that a plugin has in this run, or 0 if it takes no part. */
  readonly revision: (plugin: string) => number;
  /** Ends the run once this tick is over. The first outcome stands. */
  readonly end: (outcome: 'won' | 'lost') => void;
}

/** A command that changed nothing, and why. */
export interface Refusal {
  readonly command: SentCommand;
  readonly reason: string;
}

/** The hash of one slice of state. */
export interface SliceHash {
  readonly key: string;
  readonly hash: number;
}

/** A run, as its driver holds it. */
export interface Run extends TickContext {
  /** Whether a plugin is holding the run. */
  readonly held: boolean;
  /** The commands that the latest frame had refused. */
  readonly refusals: readonly Refusal[];
  /** The tunables that a command can change in this run. */
  readonly tunables: readonly Tunable[];
  readonly eventTypes: readonly EventType[];
  /** Every system, in the order that it runs. */
  readonly systems: readonly ScheduledSystem[];
  /** Takes one frame. Once the run has ended, only `tick` moves. `around` wraps each system, for profilers. */
  readonly step: (frame: Frame, around?: (system: ScheduledSystem, runIt: () => void) => void) => void;
  /**
   * Runs `move`, `constrain` and `warp` for these frames' inputs, calls `read`, then puts everything back.
   * Commands are ignored, and no event is left behind.
   */
  readonly predict: <T>(frames: readonly Frame[], read: (context: TickContext) => T) => T;
  /** An unsigned 32-bit hash of all declared state. */
  readonly hash: () => number;
  readonly sliceHashes: () => SliceHash[];
  /** All declared state and the tunable values, for any run of the same setup. */
  readonly snapshot: () => Uint8Array;
  /** Goes to a snapshot. One that does not fit is refused, and nothing changes. */
  readonly restore: (snapshot: Uint8Array) => void;
  /** The fields of state that hold NaN or an infinity. */
  readonly findNonFinite: () => string[];
}

/** The run that a sim plugin's services belong to. */
export const thisRun: Service<TickContext> = defineService('this-run');

/**
 * Provides a service that is made once for each run, before its state is set or restored. It may hold scratch and
 * whatever follows from the setup, but nothing that one tick leaves for the next.
 */
export function providePerRun<T>(service: Service<T>, create: (context: TickContext) => T): Contribution {
  return service.provide((host) => create(host.get(thisRun)));
}
