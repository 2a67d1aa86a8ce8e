import { FourshipError, type Host } from '@fourship/core/sim';
import workerpool from 'workerpool';
import { limitCost } from './limit-cost.ts';
import { examine } from './examine.ts';
import type { Claim } from './prove.ts';
import { COST_LIMITS } from './prover.ts';

/** Proves what the server that started this process sends, until that server goes. */
export function work(host: Host): void {
  if (!process.send) throw new FourshipError('Only a server can start a worker.');
  workerpool.worker({ examine: (claim: Claim) => examine(host, claim, limitCost(COST_LIMITS)) });
}
