import { isFourshipError, type Run } from '@fourship/core/sim';
import type { Bookmark } from '../../contract/index.ts';
import { checkState, gapAround, type Replay } from '../replay.ts';

/** A snapshot that came with a replay. It is taken on trust until the indexer reaches its tick. */
export interface Shortcut extends Bookmark {
  readonly tick: number;
}

/** Tries a snapshot in `run`, which is left as it was. Undefined if it is damaged, or is no moment that could be checked. */
export function readShortcut(replay: Replay, run: Run, snapshot: Uint8Array): Shortcut | undefined {
  const before = run.snapshot();
  try {
    run.restore(snapshot);
    const { tick, time } = run;
    checkState(run, { tick, time });
    const isSkipped = [...replay.gaps.values()].some(({ from, to }) => tick > from.tick && tick <= to.tick);
    const isInside = tick > replay.start.tick && tick <= replay.end.tick && !isSkipped && !gapAround(replay, time);
    return isInside ? { tick, time, snapshot } : undefined;
  } catch (error) {
    if (isFourshipError(error)) return undefined;
    throw error;
  } finally {
    run.restore(before);
  }
}
