import { createRandom, createSetup, ticksIn } from '@fourship/core/sim';
import { readFigures } from '@fourship/kit/sim';
import plugins from 'virtual:fourship/sim';
import { sticks } from '../../packages/plugin-replay/src/proofs/hands.fixture.ts';
import { columnsFromInput } from '../../packages/plugin-replay/src/sim/classic/row.ts';
import { createIndexer } from '../../packages/plugin-replay/src/sim/playback/indexer.ts';
import { KEYFRAME_BUDGET_BYTES } from '../../packages/plugin-replay/src/sim/playback/keyframes.ts';
import { createPlayhead } from '../../packages/plugin-replay/src/sim/playback/playhead.ts';
import { ReplayIndex } from '../../packages/plugin-replay/src/sim/playback/replay-index.ts';
import { readReplay } from '../../packages/plugin-replay/src/sim/read-replay.ts';
import type { Replay } from '../../packages/plugin-replay/src/sim/replay.ts';
import { cpuMs, percentile } from '../horde/timing.ts';

const SEEKS = 50;

function megabytesInUse(): number {
  if (!gc) throw new Error('Measuring memory needs node --expose-gc.');
  // The second collection frees the buffers that the first found dead.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1e6);
}

/** From classic rows, which need no hashes and so spare flying the run twice. They take the same room once read. */
function steadyHorde(enemies: number, minutes: number): Replay {
  const players = [0, 1, 2, 3].map((slot) => sticks(createRandom(slot, 'hands')));
  const ticks = Array.from({ length: ticksIn(minutes * 60) }, () =>
    players.flatMap((read) => columnsFromInput(read())),
  );
  const replay = readReplay(plugins, Buffer.from(JSON.stringify({ seed: 1, ticks })), 'The rows', { mode: 'endless' });
  const request = {
    ...replay.setup,
    data: { survival: { steadyEnemies: enemies } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0 },
  };
  return { ...replay, setup: createSetup(plugins, request) };
}

/** Indexes a run with a steady horde, then seeks about in it. Times are CPU time. */
export function measureSeeking(enemies: number, minutes: number): Record<string, number> {
  const replay = steadyHorde(enemies, minutes);
  // A shorter run gets its share of the budget, so that its keyframes are as far apart as an hour's.
  const work = createIndexer(plugins, replay, { budget: KEYFRAME_BUDGET_BYTES * Math.min(1, minutes / 60) });
  const index = new ReplayIndex(replay);
  const playhead = createPlayhead(plugins, replay, index);
  const indexMs = cpuMs(() => index.hear(work(() => false)));
  if (index.mismatch || index.time !== replay.end.time) throw new Error('The run ended before its last row.');

  const random = createRandom(1, 'seeks');
  const horde: number[] = [];
  const times = Array.from({ length: SEEKS }, () => {
    const milliseconds = cpuMs(() => void playhead.seek(random.below(index.time)));
    horde.push(readFigures(playhead.run).enemies);
    return milliseconds;
  });
  return {
    enemies: percentile(horde, 0.5),
    minutes,
    indexSeconds: Math.round(indexMs / 1000),
    medianSeekMs: Math.round(percentile(times, 0.5)),
    worstSeekMs: Math.round(Math.max(...times)),
    megabytes: megabytesInUse(),
    keyframeMegabytes: Math.round(index.keyframes.reduce((bytes, { snapshot }) => bytes + snapshot.length, 0) / 1e6),
    snapshotKilobytes: Math.round(playhead.run.snapshot().length / 1000),
  };
}
