import { database, logger, type Stop } from '@fourship/core/server';
import { messageOf, type Host } from '@fourship/core/sim';
import { repeat } from '@fourship/kit/server';
import { replayFiles } from '@fourship/plugin-replay/contract';
import type { Express } from 'express';
import { Checker } from './checker.ts';
import { CurrentBoards } from './current-boards.ts';
import { provers } from './proof/prover.ts';
import { Referee } from './referee.ts';
import { refereeing } from './refereeing.ts';
import { addEntryRoutes } from './routes/entries.ts';
import { addModerationRoutes } from './routes/moderation.ts';
import { answerMissing } from './routes/requests.ts';
import { addStandingRoutes } from './routes/standings.ts';
import { readSettings } from './settings.ts';
import { openStores } from './store/index.ts';
import { dropExpired } from './store/prune.ts';

/** How soon this process's rooms learn of a new board. */
const REFRESH_MS = 10_000;
const PRUNE_MS = 60_000;

/** Adds the routes, opens each board in its turn, and checks entries. Without replays there is nothing to check. */
export default async function start(host: Host, app: Express): Promise<Stop | undefined> {
  if (!host.get(replayFiles)) return undefined;
  const stores = openStores(host.get(database), readSettings(process.env));
  const current = new CurrentBoards(host, stores.boards);
  await current.refresh().catch((error: unknown) => {
    host.get(logger).warn({ reason: messageOf(error) }, 'cannot open the boards');
  });
  const checker = new Checker(host, stores, await host.get(provers)(host));
  const referee = new Referee(host, stores.store.db, current);
  host.get(refereeing).referee = referee;

  addStandingRoutes(host, app, stores, current);
  addEntryRoutes(host, app, stores, current, checker);
  addModerationRoutes(host, app, stores, current);
  app.use(answerMissing(host));
  const timers = [
    repeat(host, REFRESH_MS, 'open the boards', () => current.refresh()),
    repeat(host, PRUNE_MS, 'drop old boards', () => dropExpired(stores.store)),
  ];
  return async () => {
    timers.forEach(clearInterval);
    await Promise.all([checker.stop(), referee.settled()]);
  };
}
