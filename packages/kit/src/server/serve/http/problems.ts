import type { SendProblem } from '@fourship/core/server';
import { isFourshipError, type FourshipError } from '@fourship/core/sim';
import type { ErrorRequestHandler } from 'express';
import { STATUS_CODES } from 'node:http';
import type { Logger } from 'pino';
import { msg } from '../../../sim/messages.ts';
import type { Refusal } from '../../../sim/refusals.ts';
import { storeRefusal } from '../../store-faults.ts';

/** The largest request body, in kB of 1,024 bytes. */
export const MAX_BODY_KB = 256;

/** Answers in the form of RFC 9457. Its `code` is the status in words, such as `not-found`, unless `more` has one. */
export const sendProblem: SendProblem = (response, status, detail, more) => {
  const title = STATUS_CODES[status] ?? 'Refused';
  const code = title.toLowerCase().replace(/\W+/g, '-');
  response
    .status(status)
    .set('Cache-Control', 'no-store')
    .type('application/problem+json')
    .json({ type: 'about:blank', title, status, code, detail, ...more });
};

/** A page says a sentence with placeholders in its own language, from its template and values. */
function detailsOf({ code, message, values, template }: FourshipError & Partial<Refusal>): Record<string, unknown> {
  return template === undefined || template === message ? { code } : { code, template, values };
}

/** Turns whatever a route threw into a problem. Only the log learns the details of a fault of ours. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    // Set already when a compressed file failed.
    response.removeHeader('Content-Encoding');
    const { status = 500, type } = (error ?? {}) as { status?: number; type?: string };
    const fromStore = storeRefusal(error);
    if (isFourshipError(error)) sendProblem(response, 422, error.message, detailsOf(error));
    else if (status === 413) sendProblem(response, 413, `The body is over the limit of ${MAX_BODY_KB} kB.`);
    else if (type === 'entity.parse.failed') sendProblem(response, 400, 'The body is not a JSON object.');
    else if (status >= 400 && status < 500) sendProblem(response, status, 'The request cannot be served as it is.');
    else {
      log.error({ err: error }, 'request failed');
      if (fromStore) sendProblem(response, 503, fromStore.message, { code: fromStore.code });
      else sendProblem(response, 500, msg("The server failed. The cause is in the server's log."));
    }
  };
}
