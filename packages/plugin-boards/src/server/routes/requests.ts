import { sendProblem, wholeNumber } from '@fourship/core/server';
import { isFourshipError, MAX_PILOTS, type FourshipError, type Host } from '@fourship/core/sim';
import type { Refusal } from '@fourship/kit/sim';
import type { ErrorRequestHandler, Request, Response } from 'express';

/** PostgreSQL takes no NUL in text. */
const storable = (text: string): string => text.replaceAll('\0', '\ufffd');

/** A part of the path. */
export function partOf(request: Request, name: string): string {
  return storable(String(request.params[name]));
}

/** A parameter of the query. */
export function textOf(request: Request, name: string): string | undefined {
  const value = request.query[name];
  return typeof value === 'string' ? storable(value) : undefined;
}

/** A whole number in the query. */
export function numberOf(request: Request, name: string, min: number, max: number, fallback: number = min): number {
  return wholeNumber(name, min, max)(textOf(request, name) ?? `${fallback}`);
}

/** The size of crew that a query asks about. */
export function pilotsOf(request: Request): number {
  return numberOf(request, 'pilots', 1, MAX_PILOTS);
}

/** Answers with a refusal that a page can say in its own language. */
export function sendRefusal(
  host: Host,
  response: Response,
  status: number,
  error: FourshipError & Partial<Refusal>,
): void {
  const { message, code, template, values } = error;
  host.get(sendProblem)(response, status, message, { code, template, values });
}

/** Answers 404 for a board or a row that is not there, where any other refusal is 422. */
export function answerMissing(host: Host): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (!isFourshipError(error) || !['no-board', 'no-row'].includes(error.code)) return next(error);
    sendRefusal(host, response, 404, error);
  };
}
