import { database, type Stop } from '@fourship/core/server';
import { build, keysOf, type Host } from '@fourship/core/sim';
import { repeat } from '@fourship/kit/server';
import type { Express } from 'express';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkAhead } from './check-overlays.ts';
import { live, started } from './live.ts';
import { createAmend } from './routes/amend.ts';
import { addErrorRoutes } from './routes/errors.ts';
import { addExperimentRoute } from './routes/experiment.ts';
import { addMessageRoute } from './routes/message.ts';
import { addOfrepRoutes } from './routes/ofrep.ts';
import { addOverlayRoutes } from './routes/overlays.ts';
import { addPlayerRoutes } from './routes/players.ts';
import { addRunRoutes } from './routes/runs.ts';
import { addTunableRoutes } from './routes/tunables.ts';
import { createErrorStore } from './store/errors.ts';
import { createRevisionStore } from './store/revisions.ts';
import { createRunStore } from './store/runs.ts';
import { createVisitStore } from './store/visits.ts';

/** How soon this process's rooms and pages learn of a publish made through another. */
const FOLLOW_MS = 500;
/** The most that checking it may add to that. */
const CHECK_AHEAD_MS = 500;
/** How soon they learn that an overlay has started or ended. */
const CLOCK_MS = 250;
const PRUNE_MS = 3_600_000;

/** Adds the routes, and keeps the tunable source and the retention limit up to date. */
export default async function start(host: Host, app: Express): Promise<Stop> {
  const keys = keysOf(host.get(build).sim);
  const revisions = createRevisionStore(host.get(database), host.get(live), (published) =>
    Promise.race([checkAhead(keys, published, Date.now()), sleep(CHECK_AHEAD_MS, undefined, { ref: false })]),
  );
  const runs = createRunStore(host.get(database));
  const visits = createVisitStore(host.get(database));
  const errors = createErrorStore(host.get(database));
  const prune = (): Promise<unknown> => Promise.all([runs, visits, errors].map((store) => store.prune(new Date())));
  await revisions.latest();
  await prune();
  host.get(started).revisions = revisions;
  const amend = createAmend(host, revisions);
  addTunableRoutes(host, app, revisions, amend);
  addOverlayRoutes(host, app, revisions, amend);
  addExperimentRoute(host, app, revisions, runs);
  addMessageRoute(host, app, amend);
  addOfrepRoutes(host, app, revisions);
  addRunRoutes(host, app, runs, revisions);
  addPlayerRoutes(host, app, visits);
  addErrorRoutes(host, app, errors);
  const timers = [
    repeat(host, FOLLOW_MS, 'read the live tunables', () => revisions.latest()),
    setInterval(() => revisions.followClock(), CLOCK_MS),
    repeat(host, PRUNE_MS, 'drop old reports', prune),
  ];
  return () => timers.forEach(clearInterval);
}
