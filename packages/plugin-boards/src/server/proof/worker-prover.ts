import type { Host } from '@fourship/core/sim';
import { commandFile } from '@fourship/kit/server';
import workerpool from 'workerpool';
import { COST_LIMITS, WORKER_COMMAND, type Finding, type Prover } from './prover.ts';

/** It runs before the worker's own code is loaded, which takes long enough to delay rooms. */
const YIELD_TO_ROOMS = `import os from 'node:os';
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));`;

const NODE_FLAGS = [
  `--import=data:text/javascript,${encodeURIComponent(YIELD_TO_ROOMS)}`,
  // On Linux a priority is one thread's, and the engine's others would keep theirs.
  '--single-threaded',
  `--max-old-space-size=${COST_LIMITS.heapMegabytes}`,
];

/**
 * The worker is this build's own command, so it has the same plugins. It is a process and not a thread, so that it can
 * yield to rooms on any system, and can run out of memory alone.
 */
export function createWorkerProver(host: Host): Prover {
  const pool = workerpool.pool(host.get(commandFile), {
    maxWorkers: 1,
    workerType: 'process',
    forkArgs: ['boards', WORKER_COMMAND],
    forkOpts: { serialization: 'advanced', execArgv: NODE_FLAGS },
  });
  return {
    async examine(claim) {
      try {
        return (await pool.exec('examine', [claim]).timeout(COST_LIMITS.waitMinutes * 60_000)) as Finding;
      } catch (error) {
        if (error instanceof workerpool.Promise.TimeoutError) return { code: 'too-costly' };
        throw error;
      }
    },
    rest: async () => void (await pool.terminate(true)),
  };
}
