import type { Host, Run, Setup } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import type { Bookmark, ReplayEnding } from '@fourship/plugin-replay/contract';

/** A replay to beat, from one of its moments. */
export interface Challenge {
  readonly setup: Setup;
  readonly from: Bookmark;
  /** The ship to take. */
  readonly slot?: number;
  readonly theirs: Promise<ReplayEnding>;
}

/** By the run that took one up. */
export const challenges: WeakMap<Run, Challenge> = new WeakMap();

/** That of the run on show, if it has one. */
export function challengeOnShow(host: Host): Challenge | undefined {
  const run = host.get(shell).driver?.run;
  return run && challenges.get(run);
}

/** Whether the page's address may hold a result to beat. */
export function hasSeedChallenge(): boolean {
  return new URLSearchParams(location.search).has('beat');
}
