import { logger, metrics, routes, type Stop } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import express, { type Express } from 'express';
import { UPLOAD_TYPE } from '../../../sim/owners.ts';
import { operatorOf } from '../../operators.ts';
import type { Gate } from '../access/gate.ts';
import { answerReadiness } from './answer-readiness.ts';
import { allowAnyOrigin, securityHeaders } from './headers.ts';
import { observeRequests } from './observe-requests.ts';
import { answerErrors, MAX_BODY_KB, sendProblem } from './problems.ts';
import { serveSites } from './sites.ts';

/** The server's own routes, the plugins' routes and the two sites. `onStop` is given what the plugins want undone. */
export async function createApp(host: Host, gate: Gate, folder: URL, onStop: (stop: Stop) => void): Promise<Express> {
  const registry = host.get(metrics);
  const app = express();
  app.use(observeRequests(host.get(logger), registry), securityHeaders);
  // Any declared type but an upload's, so that the limit covers every body that is read and `curl -d` works.
  app.use(express.json({ limit: MAX_BODY_KB * 1024, type: ({ headers }) => headers['content-type'] !== UPLOAD_TYPE }));

  app.get('/healthz', allowAnyOrigin, (_request, response) => {
    response.set('Cache-Control', 'no-store').json({ status: 'ok' });
  });
  app.get('/readyz', allowAnyOrigin, answerReadiness(host));
  app.get('/metrics', gate.requireRole('viewer'), async (_request, response) => {
    response.type(registry.contentType).end(await registry.metrics());
  });
  app.post('/api/session', gate.signIn);
  app.get('/api/session', gate.requireRole('viewer'), (_request, response) => void response.status(204).end());
  app.get('/api/session/operator', gate.requireRole('viewer'), (_request, response) => {
    response.json(operatorOf(response));
  });

  for (const { load } of host.all(routes)) {
    const stop = await (await load()).default(host, app);
    if (stop) onStop(stop);
  }

  app.use(serveSites(folder));
  app.use((request, response) => sendProblem(response, 404, `Nothing here answers ${request.method}.`));
  app.use(answerErrors(host.get(logger)));
  return app;
}
