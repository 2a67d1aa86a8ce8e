import { freePort, startRedis, startTestServer } from '@fourship/kit/testing/server';
import { expect, test } from 'vitest';
import { Closed, readAddressed } from '../protocol/relay.ts';
import plugin from './index.ts';
import { connectPhone, connectScreen } from './sockets.fixture.ts';

type End = Awaited<ReturnType<typeof connectPhone>>;

/** Repeats itself until it is heard, as a phone's hello does. */
async function callUntilHeard(from: End, text: string, to: End) {
  to.heard.length = 0;
  await expect
    .poll(() => (from.send(text), to.heard.find((one) => one.endsWith(text.slice(-5)))), { timeout: 30_000 })
    .toBeDefined();
  return to.heard.at(-1)!;
}

async function converse(phone: End, screen: End) {
  const [line] = readAddressed(await callUntilHeard(phone, 'hello', screen));
  expect(await callUntilHeard(screen, `${line} cards`, phone)).toBe('cards');
}

test('a screen and its phones meet through two servers, when the screen moves, and after Redis restarts', async () => {
  const port = await freePort();
  const stopRedis = await startRedis(port);
  const serve = () => startTestServer({ server: [plugin], redis: `redis://127.0.0.1:${port}` });
  const [one, two] = [await serve(), await serve()];
  const first = await connectScreen(one.url);
  const [near, far] = [await connectPhone(one.url, first.code), await connectPhone(two.url, first.code)];
  await converse(far, first);

  const moved = await connectScreen(two.url, first.key);
  expect(await first.closed).toBe(Closed.replaced);
  await converse(near, moved);

  await stopRedis();
  await converse(far, moved);
  const late = await connectPhone(one.url, first.code);
  await startRedis(port);
  await converse(late, moved);
  await converse(near, moved);
  expect(one.log()).toContain('Redis failed');
});
