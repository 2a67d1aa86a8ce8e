import type { Host, RunObserver } from '@fourship/core/sim';
import { MAX_TICKS } from '../sim/limits.ts';
import { keepRun } from './continue/keep-run.ts';
import { startRecording, type Recording } from './recording.ts';

/** Records every observed run into the library, and keeps the couch's own ready to be continued. */
export default function recordRuns(host: Host): RunObserver {
  return (run) => {
    const flush = (): void => recording.flush();
    const keeper = keepRun(host, run, flush);
    const record = (): Recording => startRecording(host, run, () => keeper?.saveSoon());
    let recording = record();
    const listening = new AbortController();
    document.addEventListener('visibilitychange', flush, { signal: listening.signal });
    window.addEventListener('pagehide', flush, { signal: listening.signal });
    return {
      frame(frame) {
        recording.frame(frame);
        if (run.tick % MAX_TICKS === 0) recording.end();
        // It has reached six hours, or the driver has taken the run to another tick: go on from a snapshot.
        if (recording.ended() && run.outcome === 'running') recording = record();
      },
      end() {
        listening.abort();
        recording.end();
        keeper?.end();
      },
    };
  };
}
