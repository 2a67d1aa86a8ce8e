import type { SimPlugin } from '@fourship/core/sim';
import type { ReplayFiles } from '../contract/index.ts';
import { EXTENSION } from '../sim/format/signature.ts';
import { readReplay } from '../sim/read-replay.ts';
import { createRecorder } from '../sim/recorder.ts';
import { createVerifier } from '../sim/verifier.ts';

/** The reader, the verifier and the recorder, for other plugins. */
export function createReplayFiles(plugins: readonly SimPlugin[]): ReplayFiles {
  return {
    extension: EXTENSION,
    open(file, what) {
      const replay = readReplay(plugins, file, what);
      const { setup, form, cutShort, slowed = false, snapshot, gaps, start, end } = replay;
      return {
        setup,
        classic: form === 'classic',
        cutShort,
        slowed,
        hasSnapshot: snapshot !== undefined || start.tick > 0 || gaps.size > 0,
        ticks: end.tick - start.tick,
        play: (from = setup) => createVerifier(plugins, { ...replay, setup: from }),
      };
    },
    record: (run, write) => createRecorder(run, write),
  };
}
