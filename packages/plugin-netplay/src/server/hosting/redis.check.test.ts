import { freePort, startRedis, temporaryFolder } from '@fourship/kit/testing/server';
import { Redis } from 'ioredis';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { agree, ask, enter, until } from '../../testing/clients.fixture.ts';
import { startBuiltServer } from '../../testing/programs.fixture.ts';

/** Two servers on one Redis and one SQLite file, with a run in the first. */
async function flyOnRedis() {
  const port = await freePort();
  const stopRedis = await startRedis(port);
  const options = { data: temporaryFolder(), args: ['--redis', `redis://127.0.0.1:${port}`] };
  const [first, second] = [await startBuiltServer(options), await startBuiltServer(options)];
  const client = await enter(first.url);
  client.start();
  await agree(client);
  expect(first.output() + second.output()).not.toContain('Redis failed');
  return { port, stopRedis, first, second, client };
}

/** Each makes Redis refuse writes with that answer, and names the setting that ends it. */
const FAULTS = {
  async OOM(admin: Redis) {
    await admin.config('SET', 'maxmemory', '1');
    return ['maxmemory', '0'] as const;
  },
  async MISCONF(admin: Redis) {
    const [, folder] = (await admin.config('GET', 'dir')) as string[];
    mkdirSync(join(folder, 'dump.rdb'));
    await admin.config('SET', 'save', '3600 1');
    await admin.bgsave();
    await until(async () => (await admin.info('persistence')).includes('rdb_last_bgsave_status:err'));
    return ['save', ''] as const;
  },
};

test.each(Object.entries(FAULTS))(
  'rooms outlive a Redis that answers %s, and are found after',
  async (answer, cause) => {
    const { port, first, second, client } = await flyOnRedis();
    const admin = new Redis(port, '127.0.0.1');
    onTestFinished(() => admin.disconnect());
    const mend = await cause(admin);
    await expect(admin.set('a', 'b')).rejects.toThrow(answer);

    const unlisted = await enter(first.url);
    (await enter(second.url, { code: client.code }).catch(() => undefined))?.close();
    await agree(client);
    await admin.config('SET', ...mend);
    await until(async () => (await ask(second.url, unlisted.code)).status === 201);
    expect([client.tally.reconnectMs, await first.stop(), await second.stop()]).toEqual([[], 0, 0]);
  },
);

test('SIGTERM while Redis is down saves the rooms and exits with 0', async () => {
  const { stopRedis, first, client } = await flyOnRedis();
  await stopRedis();
  await agree(client);
  expect(await first.stop()).toBe(0);
  const next = await startBuiltServer({ data: first.data });
  expect((await ask(next.url, client.code)).status).toBe(201);
});
