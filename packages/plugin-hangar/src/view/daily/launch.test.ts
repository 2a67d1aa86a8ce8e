import { couch } from '@fourship/core/view';
import { expect, test, vi } from 'vitest';
import { startHangar } from '../couch.fixture.ts';
import launchDaily from './launch.ts';

async function launchAt(time: string, query = '') {
  const { host, clock, shell } = await startHangar();
  const start = vi.spyOn(host.get(couch), 'start');
  clock.time = Date.parse(time);
  await launchDaily(host, new URLSearchParams(query));
  const { scenario, seed } = shell.driver!.run.setup;
  return { scenario, seed, query: String(start.mock.calls[0][0].query) };
}

test('the daily seed is the same in every time zone, and changes at midnight in UTC', async () => {
  expect(await launchAt('2026-03-15T08:59+09:00')).toEqual(await launchAt('2026-03-13T19:00-05:00'));
  expect((await launchAt('2026-03-15T00:00Z')).seed).not.toBe((await launchAt('2026-03-14T23:59Z')).seed);
});

test("the page's address can add wingmen to the daily mission, but cannot change its seed", async () => {
  const { seed } = await launchAt('2026-03-14T12:00Z');
  expect(await launchAt('2026-03-14T12:00Z', 'seed=7&bots=2')).toEqual({ scenario: 'mission', seed, query: 'bots=2' });
});
