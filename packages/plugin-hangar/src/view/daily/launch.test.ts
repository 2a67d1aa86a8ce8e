import { createHost } from '@fourship/core/sim';
import { clock, couch } from '@fourship/core/view';
import { expect, test } from 'vitest';
import launchDaily from './launch.ts';

function launchAt(time, query = '') {
  const requests = [];
  const host = createHost(
    [],
    [
      clock.provide(() => ({ now: () => Date.parse(time) })),
      couch.provide(() => ({ start: (request) => requests.push(request) })),
    ],
  );
  launchDaily(host, new URLSearchParams(query));
  return requests[0];
}

test('the daily seed is the same in every time zone, and changes at midnight in UTC', () => {
  expect(launchAt('2026-03-15T08:59+09:00').seed).toBe(launchAt('2026-03-13T19:00-05:00').seed);
  expect(launchAt('2026-03-15T00:00Z').seed).not.toBe(launchAt('2026-03-14T23:59Z').seed);
});

test("the page's address can add wingmen to the daily mission, but cannot change its seed", () => {
  const { scenario, seed, query } = launchAt('2026-03-14T12:00Z', 'seed=7&bots=2');
  expect([scenario, seed, String(query)]).toEqual(['mission', launchAt('2026-03-14T12:00Z').seed, 'bots=2']);
});
