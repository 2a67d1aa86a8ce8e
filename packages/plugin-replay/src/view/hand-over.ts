import type { Host, Run } from '@fourship/core/sim';
import { couch, shell } from '@fourship/core/view';
import type { Handover } from '../contract/index.ts';
import { getReady } from './ready/ready-screen.tsx';

/** Takes a run over, and holds it until the crew are ready. */
export function handOver(host: Host, run: Run, { heading, note, slot }: Handover): void {
  host.get(couch).takeOver(run, slot);
  getReady(host, { heading, note, leave: () => host.get(shell).quit() });
}
