import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError } from '../sim/refusals.ts';

/** Starts work that nobody awaits, such as a button's: if it fails, the player is told why. */
export function notifyIfFails(host: Host, work: () => Promise<unknown>): void {
  work().catch((error: unknown) => host.get(shell).notify(describeError(error)));
}
