import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { Histogram, type Registry } from 'prom-client';

/**
 * Times every request, and logs writes and failures. Both name the route's pattern and never the path, query or
 * sender, which may hold a secret, a room's code or a player's address.
 */
export function observeRequests(log: Logger, registry: Registry): RequestHandler {
  const durations = new Histogram({
    name: 'fourship_http_request_duration_seconds',
    help: 'How long requests took to answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
    registers: [registry],
  });
  return (request, response, next) => {
    const stopTimer = durations.startTimer();
    response.on('finish', () => {
      const route = [(request.route as { path?: string | string[] } | undefined)?.path ?? 'other'].flat()[0];
      const labels = { method: request.method, route, status: response.statusCode };
      const ms = Math.round(stopTimer(labels) * 1000);
      const failed = labels.status >= 400 && labels.status !== 429;
      if (failed || request.method === 'PUT') log.info({ ...labels, ms }, 'request');
    });
    next();
  };
}
