import { createRun, decodeFrames, type Frame, type Setup, type SimPlugin } from '@fourship/core/sim';
import type { Playback } from '@fourship/plugin-replay/contract';
import { refused } from '../../shared/reasons.ts';
import type { RoomRun } from '../store/room-runs.ts';

/** Where two stretches overlap, the later is from after a restart, and is what the room went on with. */
function* framesOf({ stretches, ending }: RoomRun): Generator<Frame, undefined> {
  let tick = 0;
  for (const [index, { fromTick, frames }] of stretches.entries()) {
    if (fromTick !== tick) throw refused('room-run-lost');
    const wanted = decodeFrames(frames).slice(0, (stretches.at(index + 1)?.fromTick ?? ending.tick) - fromTick);
    tick += wanted.length;
    yield* wanted;
  }
}

/** Flies the frames that a room kept. It refuses them unless they end as the room's run did. */
export function playRoomRun(sim: readonly SimPlugin[], setup: Setup, kept: RoomRun): Playback {
  const run = createRun(sim, setup);
  const frames = framesOf(kept);
  return {
    run,
    mismatch: undefined,
    step() {
      const frame = frames.next().value;
      if (!frame) throw refused('room-run-lost');
      run.step(frame);
      if (run.outcome !== 'running' && run.hash() !== kept.ending.hash) throw refused('room-run-lost');
      return frame;
    },
  };
}
