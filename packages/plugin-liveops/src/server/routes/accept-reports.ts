import { allowAnyOrigin, clientAddress, sendProblem } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { requireRole } from '@fourship/kit/server';
import type { Express } from 'express';
import { rateLimit } from 'express-rate-limit';

/** A route that games post to. */
export interface ReportRoute {
  readonly path: string;
  /** From one address. */
  readonly perMinute: number;
  /** Checks a report and keeps it, or throws a `FourshipError`. */
  readonly take: (body: unknown) => Promise<void>;
}

/** Takes reports with no token and from any origin, since a static build may be hosted anywhere. */
export function acceptReports(host: Host, app: Express, { path, perMinute, take }: ReportRoute): void {
  const problem = host.get(sendProblem);
  const requireEditor = host.get(requireRole)('editor');
  const limit = rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    keyGenerator: host.get(clientAddress),
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    handler(request, response, next) {
      // An editor's script, such as one that flies bots for an experiment, may send more.
      if (/^Bearer /i.test(request.headers.authorization ?? '')) return requireEditor(request, response, next);
      return problem(response, 429, `The limit is ${perMinute} reports a minute.`);
    },
  });
  app.options(path, host.get(allowAnyOrigin));
  app.post(path, host.get(allowAnyOrigin), limit, async (request, response) => {
    if (request.is('json') === false) return problem(response, 415, 'Send the report as application/json.');
    await take(request.body);
    response.status(204).end();
  });
}
