import type { SimPlugin } from '@fourship/core/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, TOKEN, type TestServer } from '../../e2e/support/server.ts';
import { choosePlugins } from '../../tools/build/choose-plugins.ts';

const AUTHORIZATION = { Authorization: `Bearer ${TOKEN}` };

/** The sim plugins of the full build. */
export const sim: SimPlugin[] = await Promise.all(
  choosePlugins({})
    .filter(({ entries }) => entries.includes('sim'))
    .map(async ({ name }) => ((await import(`${name}/sim`)) as { default: SimPlugin }).default),
);

/** The built server on loopback, with a horde of a steady size and pilots who take no harm. */
export async function serveHorde(
  enemies: number,
  options: Parameters<typeof startServer>[0] = {},
): Promise<TestServer> {
  const server = await startServer(options);
  const tunables = `${server.url}/api/tunables`;
  const revision = (await fetch(tunables)).headers.get('ETag') ?? '';
  const response = await fetch(tunables, {
    method: 'PUT',
    headers: { ...AUTHORIZATION, 'If-Match': revision, 'Content-Type': 'application/json' },
    body: JSON.stringify({ values: { 'Waves.HELD_COUNT': enemies, 'Pilot.DAMAGE_TAKEN': 0 }, note: 'Benchmark' }),
  });
  if (!response.ok) throw new Error(await response.text());
  return server;
}

/** Reads one of the server's routes that need the token. */
export async function read({ url }: TestServer, path: string): Promise<string> {
  return (await fetch(`${url}${path}`, { headers: AUTHORIZATION })).text();
}

/** Polls for up to a minute. */
export async function until(test: () => unknown): Promise<void> {
  for (const deadline = performance.now() + 60_000; !test(); await sleep(2)) {
    if (performance.now() > deadline) throw new Error(`Still not true after a minute: ${test.toString()}`);
  }
}
