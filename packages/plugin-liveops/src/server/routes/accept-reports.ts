import { allowAnyOrigin, sendProblem } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { limitRequests } from '@fourship/kit/server/http';
import type { Express } from 'express';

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
  const limit = limitRequests(host, perMinute, 'reports');
  app.options(path, host.get(allowAnyOrigin));
  app.post(path, host.get(allowAnyOrigin), limit, async (request, response) => {
    if (request.is('json') === false) return problem(response, 415, 'Send the report as application/json.');
    await take(request.body);
    response.status(204).end();
  });
}
