import { database, logger, type Stop } from '@fourship/core/server';
import { messageOf, type Host } from '@fourship/core/sim';
import type { Express } from 'express';
import { live } from './live.ts';
import { addOfrepRoutes } from './routes/ofrep.ts';
import { addRunRoutes } from './routes/runs.ts';
import { addTunableRoutes } from './routes/tunables.ts';
import { createRevisionStore } from './store/revisions.ts';
import { createRunStore } from './store/runs.ts';

/** How soon this process's rooms learn of a publish made through another. */
const FOLLOW_MS = 500;
const PRUNE_MS = 3_600_000;

/** Adds the routes, and keeps the tunable source and the retention limit up to date. */
export default async function start(host: Host, app: Express): Promise<Stop> {
  const revisions = createRevisionStore(host.get(database), host.get(live));
  const runs = createRunStore(host.get(database));
  await revisions.latest();
  await runs.prune(new Date());
  addTunableRoutes(host, app, revisions);
  addOfrepRoutes(host, app, revisions);
  addRunRoutes(host, app, runs, revisions);
  const timers = [
    repeat(host, FOLLOW_MS, 'read the live tunables', () => revisions.latest()),
    repeat(host, PRUNE_MS, 'drop old run reports', () => runs.prune(new Date())),
  ];
  return () => timers.forEach(clearInterval);
}

/** Never runs two at once, and logs an outage once. */
function repeat(host: Host, ms: number, what: string, task: () => Promise<unknown>): NodeJS.Timeout {
  let busy = false;
  let failing = false;
  async function attempt(): Promise<void> {
    busy = true;
    try {
      await task();
      failing = false;
    } catch (error) {
      if (!failing) host.get(logger).warn({ reason: messageOf(error) }, `cannot ${what}`);
      failing = true;
    }
    busy = false;
  }
  return setInterval(() => void (busy || attempt()), ms);
}
