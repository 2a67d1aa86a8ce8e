import { startPostgres, type TestPostgres } from '@fourship/kit/testing/server';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { record, serveBoards } from '../testing/boards.fixture.ts';
import { testBoards } from '../testing/suite.fixture.ts';

let postgres: TestPostgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

testBoards(async () => ({ database: await postgres.createDatabase() }));

test('servers that race on one database pin one setup, keep to one limit, and list a flight once', async () => {
  vi.stubEnv('FOURSHIP_BOARDS_QUEUE', '6');
  const database = await postgres.createDatabase();
  const servers = await Promise.all(
    [0.5, 2].map((value) => serveBoards({ database }, { 'Pilot.DAMAGE_TAKEN': value })),
  );
  const setup = await servers[0].setupOf('sector-open');
  expect(await servers[1].setupOf('sector-open')).toEqual(setup);

  const file = record(setup);
  for (const { worker } of servers) worker.held = true;
  const sending = Array.from({ length: 10 }, (_, owner) =>
    servers[owner % 2].send(file, { owner, board: 'sector-open', operator: true }),
  );
  const taken = (await Promise.all(sending)).filter(({ status }) => status === 202);
  for (const { worker } of servers) worker.held = false;
  const verdicts = await Promise.all(taken.map((answer) => servers[0].verdictOf(answer)));
  expect(verdicts.map((verdict) => ('code' in verdict ? verdict.code : verdict.state)).sort()).toEqual([
    'accepted',
    ...Array(5).fill('duplicate'),
  ]);
  expect(await servers[1].names('sector-open')).toEqual(['Ada']);
});
