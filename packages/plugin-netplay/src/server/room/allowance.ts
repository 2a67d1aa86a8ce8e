import type { AllowanceLimits } from '@fourship/kit/server';
import type { ClientMessage } from '../../protocol/client-messages.ts';

/** An honest client spends about 30 a second. */
export const ALLOWANCE: AllowanceLimits = { perSecond: 120, burst: 360 };

/** Anything but plain inputs makes more work, or is relayed to others. */
const DEAR = 10;

/** What a message takes from its sender's allowance. */
export function costOf(message: ClientMessage): number {
  if (message.type !== 'inputs') return DEAR;
  return message.frames.reduce((cost, { commands }) => cost + DEAR * commands.length, 1);
}
