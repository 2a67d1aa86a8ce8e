import { build, type Host, type Run } from '@fourship/core/sim';
import { describeRun } from './describe-run.ts';
import { outbox } from './outbox.ts';
import { reporting } from './reporting.ts';

/** Reports a run that observers did not hear of as it was flown. */
export async function reportSecretRun(host: Host, run: Run, byHand: boolean): Promise<void> {
  if (host.get(reporting).isPossible) await host.get(outbox).add(describeRun(host.get(build).sim, run, byHand));
}
