import { expect, test, vi } from 'vitest';
import { startGame } from './game.fixture.ts';

const KEY = 'liveops/last-good';
const GOOD = { revision: 4, values: { 'Toy.SPEED': 7 } };
const withLastGood = () => ({ saved: { [KEY]: { version: 1, ...GOOD } } });
const answerIn = (ms: number, body: unknown) => () =>
  new Promise<Response>((resolve) => setTimeout(() => resolve(Response.json(body)), ms));

test('a run that starts by link waits for what is live now', async () => {
  const live = { revision: 5, values: {} };
  const { source, wait } = await startGame(answerIn(400, live), withLastGood());
  const atStart = source.ready!.then(() => source.current());
  await wait(500);
  expect(await atStart).toEqual(live);
});

test('a publish reaches the game within two seconds, once, and is saved for next time', async () => {
  let live = { revision: 0, values: {} };
  const { source, storage, wait } = await startGame(async () => Response.json(live));
  const changed = vi.fn();
  source.onChange(changed);
  await source.ready;
  live = GOOD;
  await wait(2000);
  expect(source.current()).toEqual(GOOD);
  await wait(5000);
  expect(changed).toHaveBeenCalledOnce();
  expect(await storage.read(KEY)).toEqual(withLastGood().saved[KEY]);
});

test.each<[string, () => Promise<Response>]>([
  ['down', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['slow', () => new Promise(() => undefined)],
  ['a login page', async () => new Response('<html>')],
  ['failing', async () => Response.json({ revision: 5, values: {} }, { status: 500 })],
  ['giving null', async () => Response.json(null)],
  ['giving words for numbers', async () => Response.json({ revision: 5, values: { 'Toy.SPEED': 'fast' } })],
  [
    'giving values out of bounds',
    async () => Response.json({ revision: 5, values: { 'Toy.SPEED': 1e9, 'Toy.LIVES': -1 } }),
  ],
])('with the server %s, the game starts within 1.5 s on the last good values and keeps them', async (_state, fetch) => {
  const { source, wait } = await startGame(fetch, withLastGood());
  expect(source.current().values).toEqual(GOOD.values);
  await wait(1500);
  await source.ready;
  await wait(1500);
  expect(source.current().values).toEqual(GOOD.values);
});

test('the game follows a server that comes back, even from a backup', async () => {
  const fetch = vi.fn(async () => Response.json({ revision: 1, values: {} })).mockRejectedValueOnce(new Error('down'));
  const { source, wait } = await startGame(fetch, withLastGood());
  await wait(2000);
  expect(source.current()).toEqual({ revision: 1, values: {} });
});

test('saved values from a newer release are neither used nor overwritten', async () => {
  const newer = { version: 2, revision: 9, values: { 'Toy.SPEED': 1 } };
  const { source, storage, wait } = await startGame(answerIn(100, GOOD), { saved: { [KEY]: newer } });
  expect(source.current().values).toEqual({});
  await wait(2000);
  expect([source.current(), await storage.read(KEY)]).toEqual([GOOD, newer]);
});

test('a static game with no server asks nobody', async () => {
  const fetch = vi.fn();
  const { wait } = await startGame(fetch, { server: undefined });
  await wait(3000);
  expect(fetch).not.toHaveBeenCalled();
});

const withOverlay = (share: number) => ({ ...GOOD, running: [{ name: 'fast', values: { 'Toy.SPEED': 9 }, share }] });

test('an overlay comes and goes within two seconds of the server saying so, and is never saved', async () => {
  let live: object = GOOD;
  const { source, storage, wait } = await startGame(async () => Response.json(live));
  await wait(100);
  live = withOverlay(1);
  await wait(2000);
  expect(source.current()).toEqual({ revision: 4, values: { 'Toy.SPEED': 9 }, sides: { fast: 'on' } });
  expect(await storage.read(KEY)).toEqual(withLastGood().saved[KEY]);
  live = GOOD;
  await wait(2000);
  expect(source.current()).toEqual(GOOD);
});

test('a browser makes one key for its side, and never sends it', async () => {
  const fetch = vi.fn(async () => Response.json(withOverlay(0.5)));
  const { source, storage, wait } = await startGame(fetch);
  await wait(2000);
  const { key } = (await storage.read('liveops/side-key')) as { key: string };
  expect(key).toMatch(/^[0-9a-f]{16}$/);
  expect(source.current()).toEqual(source.current(key));
  expect(JSON.stringify(fetch.mock.calls)).not.toContain(key);
});

test.each([
  ['00000000000000a1', 'on', 9],
  ['00000000000000a2', 'off', 7],
])('the saved key %s keeps its side', async (key, side, speed) => {
  const saved = { 'liveops/side-key': { version: 1, key } };
  const { source, wait } = await startGame(async () => Response.json(withOverlay(0.5)), { saved });
  await wait(1000);
  expect(source.current()).toMatchObject({ sides: { fast: side }, values: { 'Toy.SPEED': speed } });
});
