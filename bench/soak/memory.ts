import type { TestServer } from '../../e2e/support/server.ts';
import { until } from '../rooms/harness.ts';
import type { Memory } from './verdicts.ts';

/** For `NODE_OPTIONS`, in the servers that are to be sampled. */
export const REPORTS_MEMORY = `--import ${new URL('report-memory.mjs', import.meta.url).href}`;

/** Has each server collect its garbage, and adds up what they then hold. */
export async function sampleMemory(servers: readonly TestServer[]): Promise<Memory> {
  const sum = { live: 0, resident: 0 };
  for (const { output } of servers) {
    const from = output().length;
    const answer = (): RegExpExecArray | null => /^memory (\d+) (\d+)\n/m.exec(output().slice(from));
    process.kill(Number(/"pid":(\d+)/.exec(output())?.[1]), 'SIGUSR2');
    await until(answer);
    sum.live += Number(answer()?.[1]) / 1e6;
    sum.resident += Number(answer()?.[2]) / 1e6;
  }
  return sum;
}
