import { clientAddress, sendProblem } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import express, { type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { formatBytes } from '../../sim/messages.ts';
import { UPLOAD_TYPE } from '../../sim/owners.ts';
import { requireRole } from '../operators.ts';

/** Middleware that lets one address make so many requests in a minute. `things` names them in the refusal: "reports". */
export function limitRequests(host: Host, perMinute: number, things: string): RequestHandler {
  const requireEditor = host.get(requireRole)('editor');
  return rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    keyGenerator: host.get(clientAddress),
    standardHeaders: true,
    legacyHeaders: false,
    validate: false,
    handler(request, response, next) {
      // An editor's script, such as one that flies bots for an experiment, may send more.
      if (/^Bearer /i.test(request.headers.authorization ?? '')) return requireEditor(request, response, next);
      return host.get(sendProblem)(response, 429, `The limit is ${perMinute} ${things} a minute.`);
    },
  });
}

/** Middleware that reads a body of `UPLOAD_TYPE` into a `Buffer`. It refuses any other type, and more than `maxBytes`. */
export function readUpload(host: Host, maxBytes: number): RequestHandler {
  const read: RequestHandler = express.raw({ type: UPLOAD_TYPE, limit: maxBytes, inflate: false });
  const problem = host.get(sendProblem);
  return (request, response, next) => {
    read(request, response, (error?: unknown) => {
      if ((error as { status?: number } | undefined)?.status === 413)
        problem(response, 413, `The file is over the limit of ${formatBytes(maxBytes)}.`);
      else if (error || Buffer.isBuffer(request.body)) next(error);
      else problem(response, 415, `Send the file as ${UPLOAD_TYPE}.`);
    });
  };
}
