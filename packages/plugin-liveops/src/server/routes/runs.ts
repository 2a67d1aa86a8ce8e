import { clientAddress, metrics, requireToken, sendProblem } from '@fourship/core/server';
import { build, FourshipError, parse, type Host } from '@fourship/core/sim';
import type { Express } from 'express';
import { rateLimit } from 'express-rate-limit';
import { Counter } from 'prom-client';
import { runReportSchema } from '../../shared/run-report.ts';
import type { RevisionStore } from '../store/revisions.ts';
import type { RunStore } from '../store/runs.ts';

/** From one address. A household finishes far fewer. */
export const MAX_REPORTS_A_MINUTE = 30;

/** `/api/runs`. It allows no other origin, since a game reports only to the server that served it. */
export function addRunRoutes(host: Host, app: Express, runs: RunStore, revisions: RevisionStore): void {
  const problem = host.get(sendProblem);
  const modes = host.get(build).sim.flatMap(({ scenarios = [] }) => scenarios.map(({ id }) => id));
  const reported = new Counter({
    name: 'fourship_runs_reported_total',
    help: 'Finished runs that games reported to this process.',
    labelNames: ['mode', 'outcome'],
    registers: [host.get(metrics)],
  });
  const limit = rateLimit({
    windowMs: 60_000,
    limit: MAX_REPORTS_A_MINUTE,
    keyGenerator: host.get(clientAddress),
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    handler: (_request, response) => problem(response, 429, `The limit is ${MAX_REPORTS_A_MINUTE} reports a minute.`),
  });

  app.post('/api/runs', limit, async (request, response) => {
    // A page of another origin can send any other type without asking first.
    if (request.is('json') === false) return problem(response, 415, 'Send the report as application/json.');
    const report = parse(runReportSchema, request.body, 'The report');
    if (!modes.includes(report.mode)) throw new FourshipError(`There is no mode "${report.mode}" in this build.`);
    if (report.revision > (await revisions.latest()).revision) {
      throw new FourshipError(`Revision ${report.revision} has not been published.`);
    }
    await runs.add(report, new Date());
    reported.inc({ mode: report.mode, outcome: report.outcome });
    response.status(204).end();
  });

  app.get('/api/runs', host.get(requireToken), async (_request, response) => {
    response.json(await runs.list());
  });
}
