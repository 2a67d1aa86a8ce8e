import { choosePlugins } from '@fourship/build';
import type { SimPlugin } from '@fourship/core/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestServer } from '../../e2e/support/server.ts';
import type { RoomListing } from '../../packages/plugin-netplay/src/protocol/lobby.ts';
import { HARMLESS, publish, readSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { project } from '../../tools/project.ts';

/** The sim plugins of the full build. */
export const sim: SimPlugin[] = await Promise.all(
  choosePlugins(project)
    .filter(({ entries }) => entries.includes('sim'))
    .map(async ({ name }) => ((await import(`${name}/sim`)) as { default: SimPlugin }).default),
);

/** The built server on loopback, with a horde of a steady size and pilots who take no harm. */
export async function serveHorde(
  enemies: number,
  options: Parameters<typeof startServer>[0] = {},
): Promise<TestServer> {
  const server = await startServer(options);
  await publish(server.url, { ...HARMLESS, 'Waves.HELD_COUNT': enemies });
  return server;
}

/** For a server that is to take every room that it is asked for. */
export const NO_LIMITS = { FOURSHIP_ROOMS_CPU_PERCENT: '100000' };

/** The size of the horde in the average room. */
export async function meanEnemies(url: string): Promise<number> {
  const rooms = JSON.parse(await readSigned(url, '/api/rooms')) as RoomListing[];
  return Math.round(rooms.reduce((sum, { enemies }) => sum + enemies, 0) / rooms.length);
}

/** Polls for up to a minute. */
export async function until(test: () => unknown): Promise<void> {
  for (const deadline = performance.now() + 60_000; !test(); await sleep(2)) {
    if (performance.now() > deadline) throw new Error(`Still not true after a minute: ${test.toString()}`);
  }
}
