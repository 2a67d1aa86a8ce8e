import { metrics, requireToken } from '@fourship/core/server';
import { build, FourshipError, parse, type Host } from '@fourship/core/sim';
import type { Express, Request } from 'express';
import { Counter } from 'prom-client';
import * as z from 'zod/mini';
import { RETENTION, runReportSchema, type StoredRun } from '../../shared/run-report.ts';
import { DAY_MS } from '../../shared/visit.ts';
import { asOfToday } from '../insight/compat.ts';
import { summariseRuns } from '../insight/summarise-runs.ts';
import { vocabularyOf } from '../insight/vocabulary.ts';
import { itemsIn, type Page } from '../store/pages.ts';
import type { RevisionStore } from '../store/revisions.ts';
import type { RunFilter, RunStore } from '../store/runs.ts';
import { acceptReports } from './accept-reports.ts';
import { sendList } from './send-list.ts';

/** From one address. A game that has more keeps them, and sends them later. */
export const MAX_REPORTS_A_MINUTE = 30;

const querySchema = z.object({
  mode: z.optional(z.string()),
  bots: z.optional(z.stringbool()),
  days: z.optional(z.coerce.number().check(z.gt(0), z.lte(RETENTION.days))),
});

function filterOf({ query }: Request): RunFilter {
  const { days, ...filter } = parse(querySchema, query, 'The query');
  return { ...filter, since: days === undefined ? undefined : new Date(Date.now() - days * DAY_MS) };
}

/** `/api/runs`, and the routes under it. */
export function addRunRoutes(host: Host, app: Express, runs: RunStore, revisions: RevisionStore): void {
  const names = vocabularyOf(host.get(build).sim);
  const reported = new Counter({
    name: 'fourship_runs_reported_total',
    help: 'Runs that games reported to this process.',
    labelNames: ['mode', 'outcome'],
    registers: [host.get(metrics)],
  });

  async function* pagesAsOfToday(filter: RunFilter, before?: number): AsyncGenerator<Page<StoredRun>> {
    for await (const page of runs.pages(filter, before)) {
      yield page.map(({ id, item }) => ({ id, item: asOfToday(item, names.winless) }));
    }
  }

  async function take(body: unknown): Promise<void> {
    const report = parse(runReportSchema, body, 'The report');
    if (!names.modes.some(({ id }) => id === report.mode)) {
      throw new FourshipError(`There is no mode "${report.mode}" in this build.`);
    }
    if (report.revision > (await revisions.latest()).revision) {
      throw new FourshipError(`Revision ${report.revision} has not been published.`);
    }
    await runs.add(report, new Date());
    reported.inc({ mode: report.mode, outcome: report.outcome });
  }

  acceptReports(host, app, { path: '/api/runs', perMinute: MAX_REPORTS_A_MINUTE, take });

  // Scripts that were written for the first release take every run here to have been flown to its end.
  app.get('/api/runs', host.get(requireToken), (request, response) =>
    sendList(request, response, (before) => runs.pages({ quits: false }, before)),
  );

  app.get('/api/runs/all', host.get(requireToken), (request, response) =>
    sendList(request, response, (before) => pagesAsOfToday(filterOf(request), before)),
  );

  app.get('/api/runs/summary', host.get(requireToken), async (request, response) => {
    const { mode, bots = false, since } = filterOf(request);
    response.json(await summariseRuns(itemsIn(pagesAsOfToday({ since })), { mode, bots }, names));
  });
}
