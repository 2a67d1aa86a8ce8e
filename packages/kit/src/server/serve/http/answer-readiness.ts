import { database } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { RequestHandler } from 'express';
import { readinessChecks } from '../../readiness.ts';
import { probeStore } from '../store/probe-store.ts';
import { sendProblem } from './problems.ts';

/** `GET /readyz`: 200, or 503 with the `reasons` why this process should be sent nobody. */
export function answerReadiness(host: Host): RequestHandler {
  const canWrite = probeStore(host.get(database));
  return async (_request, response) => {
    const ofStore = (await canWrite()) ? [] : ['store'];
    const reasons = [...new Set([...ofStore, ...host.all(readinessChecks).flatMap((check) => check(host))])];
    if (reasons.length === 0) response.set('Cache-Control', 'no-store').json({ status: 'ok' });
    else
      sendProblem(response, 503, `This process is not ready: ${reasons.join(', ')}.`, { code: 'not-ready', reasons });
  };
}
