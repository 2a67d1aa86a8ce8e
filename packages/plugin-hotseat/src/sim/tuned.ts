import type { Setup, Tunable } from '@fourship/core/sim';

/** Reads a tunable's value for one match. */
export type Tuned = (tunable: Tunable) => number;

/** Reads the tunables as a setup has them, whatever has been tuned since. */
export function tunedIn({ tunables }: Setup): Tuned {
  return (tunable) => tunables[tunable.key] ?? tunable.default;
}
