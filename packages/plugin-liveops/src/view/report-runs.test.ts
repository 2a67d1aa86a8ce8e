import { createRun, createSetup, observeRun, parse } from '@fourship/core/sim';
import { expect, test, vi } from 'vitest';
import { runReportSchema } from '../shared/run-report.ts';
import { toy } from '../shared/toy.fixture.ts';
import { PAGE, startGame } from './game.fixture.ts';
import reportRuns from './report-runs.ts';
import { switchReporting } from './reporting.ts';

/** Flies one tick of a two-pilot run, and gives what the game then sent. */
async function reportsOf({
  on = true,
  finished = true,
  ...game
}: Parameters<typeof startGame>[1] & { on?: boolean; finished?: boolean }) {
  const sent: [string, unknown][] = [];
  const { host } = await startGame(async (url, { body }) => {
    if (body) sent.push([url, JSON.parse(body as string)]);
    return Response.json({ revision: 3, values: {} });
  }, game);
  if (!on) await switchReporting(host, false);
  await vi.advanceTimersByTimeAsync(1000);
  const run = createRun(
    [toy],
    createSetup([toy], { seed: 1, scenario: 'toy', crew: [{ name: 'Ada' }, { name: 'Bo' }] }),
  );
  const watch = observeRun(run, [reportRuns(host)]);
  run.step({ inputs: [], commands: [] });
  if (finished) run.end('won');
  watch.end();
  await vi.advanceTimersByTimeAsync(0);
  return sent;
}

test('a finished run is reported once, with no names', async () => {
  const pilot = { hull: '', level: 0, weapons: [] };
  const report = { mode: 'toy', pilots: [pilot, pilot], ticks: 1, outcome: 'won', revision: 3 };
  expect(await reportsOf({})).toEqual([[`${PAGE}api/runs`, parse(runReportSchema, report, 'The report')]]);
});

test.each([
  ['the player has switched reports off', { on: false }],
  ['they did so in the first release', { saved: new Map([['liveops/reporting', { version: 1, on: false }]]) }],
  ['the run was left unfinished', { finished: false }],
  ['another server served the game', { url: 'http://127.0.0.1:5555/' }],
  ['another screen in the room reports it', { localPilots: [1] }],
])('nothing is reported when %s', async (_why, options) => {
  expect(await reportsOf(options)).toEqual([]);
});
