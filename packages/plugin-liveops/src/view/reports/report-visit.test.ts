import { expect, test } from 'vitest';
import { DAY_MS } from '../../shared/visit.ts';
import { reportVisit } from './report-visit.ts';
import { startReportingGame } from './reports.fixture.ts';

test('a browser gives its cohort once a day, however many tabs ask, and nothing else', async () => {
  const { host, clock, sent } = await startReportingGame();
  const first = clock.time;
  for (const day of [0, 1, 1, 2, 1, 7, 8]) {
    clock.time = first + day * DAY_MS;
    await Promise.all([reportVisit(host), reportVisit(host)]);
  }
  expect(sent('players')).toEqual(['new', 'day-1', 'other', 'day-7', 'other'].map((cohort) => ({ cohort })));
});

test('a reload is the same player, and stored days are read', async () => {
  const yesterday = Math.floor(Date.UTC(2026, 2, 13) / DAY_MS);
  const saved = { 'liveops/days': { version: 1, first: yesterday, last: yesterday } };
  expect((await startReportingGame({ saved })).sent('players')).toEqual([{ cohort: 'day-1' }]);
  expect((await startReportingGame({ sameBrowser: true })).sent('players')).toEqual([]);
});

test('a player whom the server did not hear of is still new at the next try', async () => {
  const { host, clock, server, sent } = await startReportingGame({}, () => 503);
  server.answer = () => 204;
  clock.time += DAY_MS;
  await reportVisit(host);
  expect(sent('players')).toEqual([{ cohort: 'new' }]);
});
