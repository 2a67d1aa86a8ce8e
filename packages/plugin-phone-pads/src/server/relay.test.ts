import { startTestServer } from '@fourship/kit/testing/server';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { Closed, KEY_LENGTH, MAX_BYTES, readAddressed, VERSION } from '../protocol/relay.ts';
import { MAX_SOCKETS } from './accept-sockets.ts';
import plugin from './index.ts';
import { connect, connectPhone, connectScreen } from './sockets.fixture.ts';

const serve = (flags = {}) => startTestServer({ server: [plugin], ...flags });

test('with no rooms in the build, text passes between a screen and its own phones, and no others', async () => {
  const { url, signed } = await serve({ publicUrl: 'http://192.168.1.20:4444/' });
  const [screen, other] = [await connectScreen(url), await connectScreen(url)];
  expect(screen.publicUrl).toBe('http://192.168.1.20:4444/');
  const phone = await connectPhone(url, screen.code);
  phone.send('hello there');
  const [line, text] = readAddressed(await screen.next());
  expect(text).toBe('hello there');
  expect(await (await signed('/metrics')).text()).toMatch(/fourship_pad_sockets\{role="screen"\} 2/);

  other.send(`${line} from a stranger`);
  other.socket.ping();
  await once(other.socket, 'pong');
  screen.send(`${line} welcome`);
  expect(await phone.next()).toBe('welcome');
  screen.send(`${line} `);
  await phone.closed;
  expect([await screen.next(), other.heard]).toEqual([`${line} `, []]);
});

test('a screen keeps its code and its phones through a new connection, and its code is not its key', async () => {
  const { url } = await serve();
  const first = await connectScreen(url);
  const phone = await connectPhone(url, first.code);
  expect((await connectScreen(url, first.code.repeat(2))).code).not.toBe(first.code);
  const second = await connectScreen(url, first.key);
  expect([second.code, await first.closed]).toEqual([first.code, Closed.replaced]);
  phone.send('still here');
  expect(await second.next()).toMatch(/ still here$/);
});

test('a socket that is unreadable, outdated, too large or too fast is closed with the reason', async () => {
  const { url } = await serve();
  const { code } = await connectScreen(url);
  const [large, fast] = [await connectPhone(url, code), await connectPhone(url, code)];
  large.send('x'.repeat(MAX_BYTES.phone + 1));
  for (let count = 0; count < 500; count++) fast.send('x'.repeat(MAX_BYTES.phone));
  const greetings = ['{}', `screen ${VERSION} short`, `screen ${VERSION + 1} ${'k'.repeat(KEY_LENGTH)}`];
  const greeted = await Promise.all(greetings.map((greeting) => connect(url, greeting)));
  expect(await Promise.all([...greeted, large, fast].map(({ closed }) => closed))).toEqual([
    Closed.unreadable,
    Closed.unreadable,
    Closed.outdated,
    Closed.excessive,
    Closed.excessive,
  ]);
});

test('one address may hold only so many sockets, and a path that no plugin takes is refused', async () => {
  const { url } = await serve();
  const held = await Promise.all(Array.from({ length: MAX_SOCKETS.perAddress }, () => connect(url)));
  await expect(connect(url)).rejects.toThrow('429');
  held[0].socket.close();
  await expect.poll(() => connect(url).then(Boolean, () => false)).toBe(true);
  await expect(once(new WebSocket(`${url.replace('http', 'ws')}/elsewhere`), 'open')).rejects.toThrow('404');
});
