import type { Host } from '@fourship/core/sim';
import { actions, AIM_STICK, type ButtonAction } from '@fourship/kit/view';

/** What a pilot can do in this build, besides move. */
export interface Abilities {
  readonly aims: boolean;
  /** Those that the game also does unasked come last. */
  readonly buttons: readonly ButtonAction[];
}

/** Reads them from the plugins' `actions`. */
export function abilitiesOf({ all }: Pick<Host, 'all'>): Abilities {
  const declared = all(actions).filter((action) => action !== AIM_STICK);
  return {
    aims: all(actions).includes(AIM_STICK),
    buttons: [...declared.filter(({ automatic }) => !automatic), ...declared.filter(({ automatic }) => automatic)],
  };
}

/** The bits of these actions, together. */
export const bitsOf = (some: readonly ButtonAction[]): number => some.reduce((bits, { bit }) => bits | bit, 0);
