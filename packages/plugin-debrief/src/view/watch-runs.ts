import type { Host, RunObserver } from '@fourship/core/sim';
import { runNotes } from '@fourship/kit/view';
import { extendCourse, courseNote } from './course.ts';
import { deedsNote, tallyDeeds } from './deeds.ts';

/** Gathers what the results will say of each survival run. */
export default function watchRuns(host: Host): RunObserver {
  return (run) => {
    if (run.revision('survival') === 0) return undefined;
    const notes = host.get(runNotes);
    const [course, deeds] = [notes.of(run, courseNote), notes.of(run, deedsNote)];
    let { time } = run;
    return {
      frame() {
        // While the run is held, nothing happens that is worth telling.
        if (run.time === time) return;
        time = run.time;
        extendCourse(course, run);
        tallyDeeds(deeds, run);
      },
    };
  };
}
