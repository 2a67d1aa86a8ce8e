import type { Command } from 'commander';
import type { RunObserver } from '../sim/drivers.ts';
import { FourshipError } from '../sim/errors.ts';
import type { Frame } from '../sim/frames/frame.ts';
import { defineService, defineSlot, type Host, type Lazy, type Service, type Slot } from '../sim/host/slots.ts';
import type { Run } from '../sim/run/context.ts';
import type { SetupRequest } from '../sim/setup.ts';

/** Where a subcommand writes. */
export interface Terminal {
  /** Prints a subcommand's result: `value` with `--json`, and `text` otherwise. */
  result(json: boolean | undefined, value: unknown, text: string): void;
  /** Prints a line on stderr. */
  progress(line: string): void;
  /** Makes the command exit with 1, for a check that failed. For bad input, throw a `FourshipError`: that is 2. */
  failCheck(): void;
}

/** Provided by the `fourship` command. */
export const terminal: Service<Terminal> = defineService('server.terminal');

/** Adds subcommands to the `fourship` command. An action imports its own heavy code. */
export const subcommands: Slot<(program: Command, host: Host) => void> = defineSlot('server.subcommands');

/** A commander parser for a flag that takes a whole number. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new FourshipError(`${flag} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}.`);
  };
}

/** One headless run of `sim` or `soak`, before it starts. */
export interface FlightPlan {
  request: SetupRequest;
  /** The most frames to step. */
  ticks: number;
  /** Makes the source of frames. The run stops early when that gives undefined. */
  frames: (run: Run) => () => Frame | undefined;
  readonly observers: RunObserver[];
  /** Called after the run, with what failed in it. Each may return a line for the person. */
  readonly afterwards: ((run: Run, failures: readonly string[]) => Promise<string | undefined>)[];
}

/** Flags that a plugin adds to `sim` or `soak`. */
export interface FlightOption {
  readonly command: 'sim' | 'soak';
  readonly declare?: (command: Command) => void;
  /** Adjusts the plan of each run. `command` has the parsed flags, and says which of them were typed. */
  readonly load: Lazy<(plan: FlightPlan, command: Command, host: Host) => void | Promise<void>>;
}

/** Plugins' flags on `sim` and `soak`. */
export const flightOptions: Slot<FlightOption> = defineSlot('server.flight-options');
