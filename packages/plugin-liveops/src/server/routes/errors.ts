import { metrics, requireToken, sendProblem } from '@fourship/core/server';
import { parse, type Host } from '@fourship/core/sim';
import { requireRole, sourceMapFolders } from '@fourship/kit/server';
import type { Express } from 'express';
import { Counter } from 'prom-client';
import { errorReportSchema } from '../../shared/error-report.ts';
import { scrub } from '../../shared/scrub.ts';
import { createStackReader } from '../insight/read-stack.ts';
import type { ErrorStore } from '../store/errors.ts';
import { pagesOf } from '../store/pages.ts';
import { acceptReports } from './accept-reports.ts';
import { sendList } from './send-list.ts';

/** From one address. */
export const MAX_ERRORS_A_MINUTE = 20;

/** `/api/errors`. */
export function addErrorRoutes(host: Host, app: Express, errors: ErrorStore): void {
  const readStack = createStackReader(host.get(sourceMapFolders));
  const reported = new Counter({
    name: 'fourship_errors_reported_total',
    help: 'Errors that games reported to this process.',
    registers: [host.get(metrics)],
  });

  async function take(body: unknown): Promise<void> {
    const report = parse(errorReportSchema, body, 'The report');
    // Read as it arrives, since the next build will not have this one's maps.
    await errors.add({ ...report, message: scrub(report.message), stack: await readStack(report.stack) }, new Date());
    reported.inc();
  }

  acceptReports(host, app, { path: '/api/errors', perMinute: MAX_ERRORS_A_MINUTE, take });

  app.get('/api/errors', host.get(requireToken), async (request, response) => {
    const groups = await errors.groups();
    await sendList(request, response, (before) => pagesOf(groups, before));
  });

  app.delete('/api/errors/:id', host.get(requireRole)('editor'), async (request, response) => {
    const id = String(request.params.id);
    if (/^[0-9a-f]+$/.test(id) && (await errors.remove(id))) response.status(204).end();
    else host.get(sendProblem)(response, 404, 'There is no such error. It may have been dismissed already.');
  });
}
