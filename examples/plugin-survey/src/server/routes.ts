import { allowAnyOrigin, database, sendProblem } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { requireRole } from '@fourship/kit/server';
import type { Express } from 'express';
import { ANSWERS, type Count } from '../answers.ts';

/** Anybody may answer, even from a static site elsewhere. Only operators see the counts. */
export default function addRoutes(host: Host, app: Express): undefined {
  const tables = host.get(database).kysely.withTables<{ survey_counts: Count }>();

  app.post('/api/survey/:answer', host.get(allowAnyOrigin), async (request, response) => {
    const answer = String(request.params.answer);
    if (!ANSWERS.has(answer)) return host.get(sendProblem)(response, 404, 'There is no such answer.');
    await tables
      .insertInto('survey_counts')
      .values({ answer, votes: 1 })
      .onConflict((row) => row.column('answer').doUpdateSet((sum) => ({ votes: sum('survey_counts.votes', '+', 1) })))
      .execute();
    response.json({ answer });
  });

  app.get('/api/survey', host.get(requireRole)('viewer'), async (_request, response) => {
    response.json(await tables.selectFrom('survey_counts').selectAll().orderBy('answer').execute());
  });
}
