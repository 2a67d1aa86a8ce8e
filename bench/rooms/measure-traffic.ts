import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { DIST } from '../../e2e/support/server.ts';
import type { BotsReport } from '../../packages/plugin-netplay/src/server/bots/fly-bots.ts';
import { startLinkProxy } from '../../packages/plugin-netplay/src/testing/link-proxy.fixture.ts';
import { serveHorde } from './harness.ts';

const BOTS = 4;

/**
 * Runs `fourship bots` for 20 s. A proxy counts the TCP bytes of ten of those seconds as a check on the bots' own
 * figure, and then cuts every link, so that each bot is sent a snapshot of the whole horde.
 */
export async function measureTraffic(enemies: number): Promise<object> {
  const server = await serveHorde(enemies);
  const proxy = await startLinkProxy(server.port);
  try {
    const flags = ['--url', proxy.url, '--count', `${BOTS}`, '--seconds', '20', '--json'];
    const flying = promisify(execFile)(process.execPath, [join(DIST, 'cli.js'), 'bots', ...flags]);
    await sleep(7000);
    const before = proxy.state.bytesDown;
    await sleep(10_000);
    const tcpBytesPerSecond = Math.round((proxy.state.bytesDown - before) / 10 / BOTS);
    proxy.cut();
    const { peakEnemies, bytesDownPerSecond, snapshotBytes, ticks, desyncs } = JSON.parse(
      (await flying).stdout,
    ) as BotsReport;
    return { enemies, peakEnemies, bytesDownPerSecond, tcpBytesPerSecond, snapshotBytes, ticks, desyncs };
  } finally {
    proxy.stop();
    await server.stop();
  }
}
