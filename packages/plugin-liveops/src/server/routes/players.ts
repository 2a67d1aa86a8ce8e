import { requireToken } from '@fourship/core/server';
import { parse, type Host } from '@fourship/core/sim';
import type { Express } from 'express';
import { visitSchema } from '../../shared/visit.ts';
import type { VisitStore } from '../store/visits.ts';
import { acceptReports } from './accept-reports.ts';

/** From one address: a classroom that opens the game together. */
const MAX_VISITS_A_MINUTE = 60;

/** `/api/players`. */
export function addPlayerRoutes(host: Host, app: Express, visits: VisitStore): void {
  acceptReports(host, app, {
    path: '/api/players',
    perMinute: MAX_VISITS_A_MINUTE,
    take: (body) => visits.add(parse(visitSchema, body, 'The report').cohort, new Date()),
  });

  app.get('/api/players', host.get(requireToken), async (_request, response) => {
    response.json(await visits.days(new Date()));
  });
}
