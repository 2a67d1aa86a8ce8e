import type { Request, RequestHandler, Response } from 'express';
import { MemoryStore, type Options } from 'express-rate-limit';
import type { IncomingMessage } from 'node:http';
import { roleRefusal, TOKEN_HOLDER, type Role } from '../../../sim/roles.ts';
import type { FindOperator } from '../../operators.ts';
import { sendProblem } from '../http/problems.ts';
import { isSameSecret, makeSecret } from './token.ts';

/** Wrong tokens and codes allowed from one address in one window. */
export const MAX_FAILURES = 10;
const WINDOW_MS = 60_000;
const CODE_LIFE_MS = 24 * 3_600_000;

/** Who may use the private routes. */
export interface Gate {
  /** Trades for the token, once. */
  readonly signInCode: string;
  readonly requireToken: RequestHandler;
  readonly requireRole: (role: Role) => RequestHandler;
  /** Takes `{code}` and answers `{token}`. */
  readonly signIn: RequestHandler;
  /** Admits more operators than the holder of the server's own token. */
  addSource(find: FindOperator): void;
  close(): void;
}

/** Guards the tokens. An address that has guessed too often is refused even a right guess, or the limit would stop nothing. */
export function createGate(token: string, addressOf: (request: IncomingMessage) => string): Gate {
  const sources: FindOperator[] = [];
  const signInCode = makeSecret();
  let codeExpiry = Date.now() + CODE_LIFE_MS;
  // The store is used bare because the middleware also counts good requests while they are under way.
  const failures = new MemoryStore();
  failures.init({ windowMs: WINDOW_MS } as Options);

  async function admits(request: Request, response: Response, isRight: () => boolean, fault: string): Promise<boolean> {
    const address = addressOf(request);
    const record = await failures.get(address);
    const wait = Math.ceil(((record?.resetTime?.getTime() ?? 0) - Date.now()) / 1000);
    if (record && record.totalHits >= MAX_FAILURES && wait > 0) {
      sendProblem(response.set('Retry-After', `${wait}`), 429, `Too many failed sign-ins: try again in ${wait} s.`);
      return false;
    }
    if (isRight()) return true;
    await failures.increment(address);
    refuse(response, fault);
    return false;
  }

  function spendCode(offered: unknown): boolean {
    const isGood = typeof offered === 'string' && isSameSecret(offered, signInCode) && Date.now() < codeExpiry;
    if (isGood) codeExpiry = 0;
    return isGood;
  }

  async function identify(offered: string): ReturnType<FindOperator> {
    if (isSameSecret(offered, token)) return TOKEN_HOLDER;
    for (const find of sources) {
      const found = await find(offered);
      if (found) return found;
    }
    return undefined;
  }

  function requireRole(role: Role): RequestHandler {
    return async (request, response, next) => {
      response.set('Cache-Control', 'no-store');
      // Behind a proxy that asks for a password, Authorization is taken.
      const offered = request.get('Fourship-Token') ?? /^Bearer +(.+)$/i.exec(request.get('Authorization') ?? '')?.[1];
      if (offered === undefined)
        return refuse(response, 'This needs the console token, as "Authorization: Bearer TOKEN".');
      const operator = await identify(offered);
      // A revoked token is no guess, so a script that keeps sending one does not shut out its neighbours.
      if (operator === 'revoked') return refuse(response, 'That token has been revoked.', { code: 'token-revoked' });
      if (!(await admits(request, response, () => operator !== undefined, 'That token is wrong.')) || !operator) return;
      const refusal = roleRefusal(operator, role);
      if (refusal) return sendProblem(response, 403, refusal, { needs: role });
      response.locals.operator = operator;
      next();
    };
  }

  return {
    signInCode,
    requireRole,
    requireToken: (request, response, next) =>
      requireRole(['GET', 'HEAD'].includes(request.method) ? 'viewer' : 'editor')(request, response, next),
    addSource: (find) => void sources.push(find),
    async signIn(request, response) {
      const code = (request.body as { code?: unknown } | undefined)?.code;
      const fault = 'That sign-in link has been used or has expired.';
      if (await admits(request, response, () => spendCode(code), fault)) {
        response.set('Cache-Control', 'no-store').json({ token });
      }
    },
    close: () => failures.shutdown(),
  };
}

function refuse(response: Response, detail: string, more?: object): void {
  sendProblem(response.set('WWW-Authenticate', 'Bearer'), 401, detail, more);
}
