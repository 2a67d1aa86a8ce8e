import type { ClientMessage } from '../../protocol/client-messages.ts';

/** An honest client spends about 30 a second. The burst covers all that a stalled link can deliver at once. */
const PER_SECOND = 120;
const BURST = 360;

/** Anything but plain inputs makes more work, or is relayed to others. */
const DEAR = 10;

/** What a message takes from its sender's allowance. */
export function costOf(message: ClientMessage): number {
  if (message.type !== 'inputs') return DEAR;
  return message.frames.reduce((cost, { commands }) => cost + DEAR * commands.length, 1);
}

/** A token bucket for one connection. The function returns false once it is overdrawn. */
export function createAllowance(now: () => number = () => performance.now()): (cost: number) => boolean {
  let left = BURST;
  let refilledAt = now();
  return (cost) => {
    const time = now();
    left = Math.min(BURST, left + ((time - refilledAt) / 1000) * PER_SECOND) - cost;
    refilledAt = time;
    return left >= 0;
  };
}
