import { clockTime } from '@fourship/core/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../e2e/support/server.ts';
import type { Progress } from '../../packages/plugin-boards/src/shared/answers.ts';
import { flyLongRun, sendRun } from './long-run.ts';

/** The time from sending a whole mission to its verdict, with the start of a new worker. */
export async function measureVerifying(pilots: number): Promise<object> {
  const server = await startServer();
  try {
    const { file, ticks } = await flyLongRun(server, pilots);
    const began = performance.now();
    const { ticket } = (await (await sendRun(server, file)).json()) as { ticket: string };
    let progress: Progress;
    do {
      await sleep(100);
      progress = (await (await fetch(`${server.url}/api/board-tickets/${ticket}`)).json()) as Progress;
    } while (progress.state === 'waiting');
    if (progress.state !== 'accepted') throw new Error(`The run was not accepted: ${JSON.stringify(progress)}`);
    const seconds = Number(((performance.now() - began) / 1000).toFixed(1));
    return { pilots, length: clockTime(ticks), kB: Math.round(file.length / 1024), seconds };
  } finally {
    await server.stop();
  }
}
