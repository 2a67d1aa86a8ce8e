import type { TestServer } from '../../e2e/support/server.ts';
import { until } from '../rooms/harness.ts';
import type { Memory } from './verdicts.ts';

/** For `NODE_OPTIONS`, in the servers that are to be sampled. */
export const REPORTS_MEMORY = `--import ${new URL('report-memory.mjs', import.meta.url).href}`;

/** Has each server collect its garbage, and adds up what they then hold. */
export async function sampleMemory(servers: readonly TestServer[]): Promise<Memory> {
  const sum = { live: 0, data: 0, resident: 0 };
  for (const { output } of servers) {
    const from = output().length;
    const answer = (): RegExpExecArray | null => /^memory (\d+) (\d+) (\d+)\n/m.exec(output().slice(from));
    process.kill(Number(/"pid":(\d+)/.exec(output())?.[1]), 'SIGUSR2');
    await until(answer);
    const [live, code, resident] = [1, 2, 3].map((place) => Number(answer()?.[place]) / 1e6);
    sum.live += live;
    sum.data += live - code;
    sum.resident += resident;
  }
  return sum;
}
