import { database } from '@fourship/core/server';
import type { SimPlugin } from '@fourship/core/sim';
import { figures, pickKinds } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { toy } from '../../shared/toy.fixture.ts';
import { REPORT, serveLiveops } from '../liveops.fixture.ts';
import { createRunStore } from '../store/runs.ts';

const shooter: SimPlugin = {
  ...toy,
  scenarios: [
    { id: 'toy', label: 'Toy' },
    { id: 'sortie', label: 'Sortie', wonLabel: 'Flown' },
  ],
  provides: [
    pickKinds.fill(
      ...['weapon', 'sector'].map((id) => ({ id, label: id.toUpperCase(), of: 'run' as const, read: () => [] })),
    ),
    figures.fill({ id: 'level', label: 'Level', of: 'pilot', read: () => 0 }),
  ],
};

async function serveWith(reports: object[], sim = shooter) {
  const server = await serveLiveops({ sim: [sim] });
  for (const report of reports) expect((await server.report({ ...REPORT, ...report })).status).toBe(204);
  return { ...server, summary: (query = '') => server.read(`/api/runs/summary?${query}`) };
}

const flown = (outcome: string, minutes: number, stage: string, ...weapon: string[]) => ({
  outcome,
  ticks: minutes * 3600,
  stage,
  picks: { weapon, sector: ['open'], forged: ['x'] },
  figures: { level: minutes },
});

test('the summary has picks and wins, where runs end and the quits, and keeps bots apart', async () => {
  const { summary } = await serveWith([
    flown('won', 10, 'horde', 'rail', 'gun'),
    flown('lost', 4, 'warden', 'gun'),
    flown('quit', 4, 'warden', 'gun'),
    { ...flown('won', 1, 'horde', 'glaive'), bots: true },
  ]);
  const people = await summary();
  expect(people).toMatchObject({
    flownBy: { people: 3, bots: 1 },
    total: { runs: 3, won: 1, lost: 1, quit: 1 },
    picks: [
      {
        label: 'WEAPON',
        runs: 3,
        choices: [
          { id: 'gun', runs: 3, won: 1 },
          { id: 'rail', runs: 1, won: 1 },
        ],
      },
      { label: 'SECTOR', choices: [{ id: 'open', runs: 3 }] },
    ],
    stages: [
      { id: 'warden', lost: 1, quit: 1 },
      { id: 'horde', won: 1 },
    ],
    byRevision: [{ value: 0, runs: 3, minutes: [4, 4, 7], figures: { level: [4, 4, 7] } }],
  });
  const { seconds, steps } = people.endings;
  expect([steps[240 / seconds], steps.at(-1)]).toMatchObject([{ lost: 1, quit: 1 }, { won: 1 }]);
  expect((await summary('bots=true')).picks[0].choices).toMatchObject([{ id: 'glaive' }]);
});

test('the first release’s reports count, with their weapons and levels, and their sorties are no wins', async () => {
  const { summary, read } = await serveWith([{ outcome: 'won' }, { outcome: 'won', mode: 'sortie' }]);
  expect(await summary()).toMatchObject({
    total: { runs: 2, won: 1, finished: 1 },
    picks: [{ choices: [{ id: 'gun', runs: 2, won: 1 }] }],
    byPilots: [{ value: 1, figures: { level: [7, 7, 7] } }],
  });
  expect((await summary('mode=sortie')).total).toMatchObject({ runs: 1, won: 0 });
  expect(await read('/api/runs')).toMatchObject([{ outcome: 'won' }, { outcome: 'won' }]);
});

test('a game that names no picks or figures is given none', async () => {
  const { summary } = await serveWith([{}], toy);
  expect(await summary()).toMatchObject({ total: { runs: 1 }, picks: [], figures: [], stages: [] });
});

test('a summary covers its period, and does not grow with the runs', async () => {
  const { host, signed, summary, read } = await serveWith([]);
  expect(await summary()).toMatchObject({ total: { runs: 0 }, endings: { steps: [] } });
  const runs = createRunStore(host.get(database));
  await runs.add(REPORT, new Date(Date.now() - 3 * 86_400_000));
  for (let ticks = 0; ticks < 1100; ticks++) await runs.add({ ...REPORT, ticks: ticks ** 3 }, new Date());
  expect([(await summary()).total.runs, (await read('/api/runs/all?days=1')).length]).toEqual([1101, 1100]);
  expect(JSON.stringify(await summary()).length).toBeLessThan(12_000);
  expect(await (await signed('/api/runs/summary?days=soon')).json()).toMatchObject({
    status: 422,
    detail: expect.stringContaining('at days'),
  });
});
