import { createRequire } from 'node:module';
import { join } from 'node:path';
import { onKernel } from './kernel.ts';
import { onPhaser } from './phaser.ts';
import { onRapier } from './rapier.ts';
import { meanMs } from './timing.ts';
import { createWorkload } from './workload.ts';

const ENGINES = { kernel: onKernel, phaser: onPhaser, rapier: onRapier };

export type Peer = keyof typeof ENGINES;

/** CPU milliseconds a tick for the bare workload's second and third seconds. `folder` has the peers installed. */
export async function measurePeer(peer: Peer, discs: number, folder: string): Promise<number> {
  const load = createRequire(join(folder, 'package.json'));
  // A throwaway workload first, so that a small one is not timed before the compiler has settled.
  meanMs(300, await ENGINES[peer](createWorkload(500), load));
  const tick = await ENGINES[peer](createWorkload(discs), load);
  meanMs(60, tick);
  let hits = 0;
  const milliseconds = meanMs(120, () => (hits += tick()));
  if (hits === 0) throw new Error(`No shot hit anything on ${peer}, so it did not run the workload.`);
  return milliseconds;
}
