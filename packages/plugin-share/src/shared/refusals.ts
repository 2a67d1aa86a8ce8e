import type { FourshipError } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';

/** The server cannot tell these causes apart, as it keeps nothing of a link that has gone. */
export function noSuchLink(): FourshipError {
  return refusal('no-such-link', 'This link leads to no run: it was withdrawn, has expired, or was not copied whole.');
}
