import type { Host, RunObserver } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { namesAtStart } from '../sim/names.ts';
import { startRecording, type Recording } from './recording.ts';

/** Records every observed run into the library. */
export default function recordRuns(host: Host): RunObserver {
  return (run) => {
    const begin = (): Recording => {
      const { driver } = host.get(shell);
      // A run that is joined late may have other people in it than its setup names.
      const nameOf = (slot: number): string | undefined => (driver?.run === run ? driver.nameOf?.(slot) : undefined);
      return startRecording(
        host,
        run,
        namesAtStart(run.setup).map((name, slot) => nameOf(slot) ?? name),
      );
    };
    let recording = begin();
    const flush = (): void => recording.flush();
    document.addEventListener('visibilitychange', flush);
    window.addEventListener('pagehide', flush);
    return {
      frame(frame) {
        recording.frame(frame);
        // It has reached six hours, or the driver has taken the run to another tick: go on from a snapshot.
        if (recording.ended() && run.outcome === 'running') recording = begin();
      },
      end() {
        document.removeEventListener('visibilitychange', flush);
        window.removeEventListener('pagehide', flush);
        recording.end();
      },
    };
  };
}
