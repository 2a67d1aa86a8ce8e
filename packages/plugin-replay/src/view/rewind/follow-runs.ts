import type { Host, RunObserver } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { followLastMoments } from '../../sim/playback/last-moments.ts';
import { rewinds } from './rewinds.ts';

/** Keeps the last moments of each run on show, for its results to rewind into. */
export default function followRuns(host: Host): RunObserver {
  return (run) => {
    if (host.get(shell).driver?.run !== run) return undefined;
    const moments = followLastMoments(run);
    host.get(rewinds).set(run, { moments, practice: false });
    return { frame: (frame) => moments.frame(frame) };
  };
}
