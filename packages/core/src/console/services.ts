import type { RunSummary } from '../sim/compat.ts';
import { defineService, type Service } from '../sim/host/slots.ts';
import type { Outcome } from '../sim/run/context.ts';
import type { Trial } from '../sim/trials.ts';
import type { TunableValues } from '../sim/tunables.ts';

/** The console's way to its server. */
export interface Api {
  /** `fetch` with the token, for a path such as `api/tunables`. A 401 brings back the sign-in page. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

/** Provided by the console app. */
export const api: Service<Api> = defineService('console.api');

/** One run of a trial. A trial with its own `frames` must be one that a tunable declares. */
export interface TrialRequest {
  readonly trial: Trial;
  readonly seed: number;
  readonly tunables: TunableValues;
  readonly ticksBetweenSamples: number;
}

/** How a trial's run stood at one tick. */
// eslint-disable-next-line @typescript-eslint/no-deprecated -- The summary's fields were released as a sample's.
export interface TrialSample extends RunSummary {
  readonly tick: number;
  readonly outcome: Outcome;
  /** The slots of the pilots who are in play. */
  readonly live: readonly number[];
  /** The figures that the game declares, by id: the run's, and each pilot's in the order of `pilots`. */
  readonly figures: Readonly<Record<string, number>>;
  readonly pilotFigures: readonly Readonly<Record<string, number>>[];
}

/** A trial's run, flown to its end, its last tick or its first failure. */
export interface TrialResult {
  /** From tick 0, evenly spaced, and then the last tick. */
  readonly samples: readonly TrialSample[];
  /** The invariants that broke, or what was thrown. */
  readonly failures: readonly string[];
}

/** Flies a trial in a worker, as soon as one is free. It rejects when `signal` aborts. */
export type FlyTrial = (request: TrialRequest, signal: AbortSignal) => Promise<TrialResult>;

/** Provided by the console app, since only an app can bundle the build's plugins into a worker. */
export const flyTrial: Service<FlyTrial> = defineService('console.fly-trial');
