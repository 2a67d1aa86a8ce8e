import { defineService, type Host, type Service } from '@fourship/core/sim';
import type { MessageValues } from '@fourship/kit/sim';
import type { Reason } from '../../shared/reasons.ts';
import type { Claim, Proof } from './prove.ts';

/** A proof or a refusal, as plain data that can pass between processes. */
export type Finding = { readonly proof: Proof } | { readonly code: Reason; readonly values?: MessageValues };

/** Proves one run at a time, away from the event loop. */
export interface Prover {
  /** It rejects if the worker dies. */
  examine(claim: Claim): Promise<Finding>;
  /** Ends the worker, even in the middle of a run. The next claim starts another. */
  rest(): Promise<void>;
}

/** Makes the server's prover. */
export const provers: Service<(host: Host) => Promise<Prover>> = defineService('boards.provers');

/** The hidden subcommand of `boards` that a worker is started with. */
export const WORKER_COMMAND = 'worker';

/** What one run may take. Fifteen minutes take a small part of each. */
export const COST_LIMITS = { cpuSeconds: 180, heapMegabytes: 256, megabytes: 512, waitMinutes: 20 } as const;
