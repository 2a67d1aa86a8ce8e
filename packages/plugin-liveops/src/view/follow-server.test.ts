import { expect, test, vi } from 'vitest';
import { startGame } from './game.fixture.ts';

const KEY = 'liveops/last-good';
const GOOD = { revision: 4, values: { 'Toy.SPEED': 7 } };
const withLastGood = () => ({ saved: new Map<string, unknown>([[KEY, { version: 1, ...GOOD }]]) });

test('a publish reaches the game within two seconds, once, and is saved for next time', async () => {
  let live = { revision: 0, values: {} };
  const { source, saved } = await startGame(async () => Response.json(live));
  const changed = vi.fn();
  source.onChange(changed);
  await vi.advanceTimersByTimeAsync(1);
  live = GOOD;
  await vi.advanceTimersByTimeAsync(2000);
  expect(source.current()).toEqual(GOOD);
  await vi.advanceTimersByTimeAsync(5000);
  expect(changed).toHaveBeenCalledOnce();
  expect(saved).toEqual(withLastGood().saved);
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
])('with the server %s, the game starts at once on the last good values and keeps them', async (_state, fetch) => {
  const { source } = await startGame(fetch, withLastGood());
  expect(source.current()).toEqual(GOOD);
  await vi.advanceTimersByTimeAsync(3000);
  expect(source.current().values).toEqual(GOOD.values);
});

test('the game follows a server that comes back, even from a backup', async () => {
  const fetch = vi.fn(async () => Response.json({ revision: 1, values: {} })).mockRejectedValueOnce(new Error('down'));
  const { source } = await startGame(fetch, withLastGood());
  await vi.advanceTimersByTimeAsync(2000);
  expect(source.current()).toEqual({ revision: 1, values: {} });
});

test('saved values from a newer release are neither used nor overwritten', async () => {
  const newer = { version: 2, revision: 9, values: { 'Toy.SPEED': 1 } };
  const { source, saved } = await startGame(async () => Response.json(GOOD), { saved: new Map([[KEY, newer]]) });
  expect(source.current().values).toEqual({});
  await vi.advanceTimersByTimeAsync(2000);
  expect([source.current(), saved.get(KEY)]).toEqual([GOOD, newer]);
});

test('a static game with no server asks nobody', async () => {
  const fetch = vi.fn();
  await startGame(fetch, { url: null });
  await vi.advanceTimersByTimeAsync(3000);
  expect(fetch).not.toHaveBeenCalled();
});
