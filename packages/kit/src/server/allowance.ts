/** How much one connection may spend. */
export interface AllowanceLimits {
  readonly perSecond: number;
  /** It should cover all that a stalled link can deliver at once. */
  readonly burst: number;
}

/** A token bucket for one connection. The function returns false once it is overdrawn. */
export function createAllowance(
  { perSecond, burst }: AllowanceLimits,
  now: () => number = () => performance.now(),
): (cost: number) => boolean {
  let left = burst;
  let refilledAt = now();
  return (cost) => {
    const time = now();
    left = Math.min(burst, left + ((time - refilledAt) / 1000) * perSecond) - cost;
    refilledAt = time;
    return left >= 0;
  };
}
