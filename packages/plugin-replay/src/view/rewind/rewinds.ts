import { defineService, type Host, type Run, type Service } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import type { LastMoments } from '../../sim/playback/last-moments.ts';

/** Where a run's results rewind to. A run that is `practice` goes back to where it began. */
export interface Rewind {
  readonly moments: LastMoments;
  readonly practice: boolean;
}

/** By run. */
export const rewinds: Service<WeakMap<Run, Rewind>> = defineService('replay.rewinds');

/** That of the run on show, if it has one. */
export function rewindOnShow(host: Host): Rewind | undefined {
  const run = host.get(shell).driver?.run;
  return run && host.get(rewinds).get(run);
}
