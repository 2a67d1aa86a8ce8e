import { autopilotFrames, createRun, createSetup, ticksIn, type Run } from '@fourship/core/sim';
import { readFigures } from '@fourship/kit/sim';
import { setImmediate } from 'node:timers/promises';
import plugins from 'virtual:fourship/sim';

/** Kilobytes in use after a full collection, typed arrays included. */
export interface HeapFigures {
  readonly endless: readonly { minute: number; enemies: number; kilobytes: number }[];
  readonly restarts: readonly { restarts: number; kilobytes: number }[];
}

function kilobytesInUse(): number {
  if (!gc) throw new Error('Measuring the heap needs node --expose-gc.');
  // The second collection frees the buffers that the first found dead.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1000);
}

function startEndless(seed: number): { run: Run; flyFor: (seconds: number) => void } {
  const request = { seed, scenario: 'endless', crew: [{}, {}, {}, {}], tunables: { 'Pilot.DAMAGE_TAKEN': 0 } };
  const run = createRun(plugins, createSetup(plugins, request));
  const nextFrame = autopilotFrames(run);
  return {
    run,
    flyFor(seconds) {
      for (const until = run.time + ticksIn(seconds); run.time < until && run.outcome === 'running';)
        run.step(nextFrame());
    },
  };
}

/** The simulation's heap over an hour of endless, and over 20 restarts. */
export async function measureHeap(): Promise<HeapFigures> {
  const restarts = [];
  for (let count = 0; count <= 20; count++) {
    startEndless(count).flyFor(30);
    // Weak references keep their targets until the event loop turns.
    await setImmediate();
    if (count % 5 === 0) restarts.push({ restarts: count, kilobytes: kilobytesInUse() });
  }
  const { run, flyFor } = startEndless(1);
  const endless = [10, 20, 30, 40, 50, 60].map((minute) => {
    flyFor(600);
    return { minute, enemies: readFigures(run).enemies, kilobytes: kilobytesInUse() };
  });
  return { endless, restarts };
}
