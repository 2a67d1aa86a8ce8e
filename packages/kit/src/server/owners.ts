import { FourshipError } from '@fourship/core/sim';
import type { Request } from 'express';
import { createHash } from 'node:crypto';
import { OWNER_HEADER, OWNER_SECRET } from '../sim/owners.ts';

/** Who owns what a request sends: a hash of its secret, which is safe to store. It throws if the request has none. */
export function ownerOf(request: Request): string {
  const secret = request.get(OWNER_HEADER) ?? '';
  if (OWNER_SECRET.test(secret)) return createHash('sha256').update(secret).digest('hex').slice(0, 32);
  throw new FourshipError(`This needs a secret of 32 hexadecimal digits, as "${OWNER_HEADER}".`, { code: 'no-owner' });
}
