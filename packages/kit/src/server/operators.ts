import { defineService, defineSlot, type Host, type Lazy, type Service, type Slot } from '@fourship/core/sim';
import type { RequestHandler, Response } from 'express';
import type { Operator, Role } from '../sim/roles.ts';

/** Makes middleware that answers 401 without a good token, and 403 when its role is too low. Provided by `serve`. */
export const requireRole: Service<(role: Role) => RequestHandler> = defineService('server.require-role');

/** Who sent a request that `requireRole` or `requireToken` has let through. */
export function operatorOf(response: Response): Operator {
  const { operator } = response.locals as { operator?: Operator };
  if (!operator) throw new Error('operatorOf needs a route that is guarded by requireRole.');
  return operator;
}

/** Whose a token is, or undefined for one that is not known. It is asked at every request. */
export type FindOperator = (token: string) => Promise<Operator | 'revoked' | undefined>;

/** Tokens besides the server's own. They are loaded after the migrations have run. */
export const operatorSources: Slot<{ readonly load: Lazy<(host: Host) => FindOperator> }> =
  defineSlot('server.operator-sources');
