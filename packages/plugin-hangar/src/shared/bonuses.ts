import { msg } from '@fourship/kit/sim';
import { BONUS_CAPS, type PilotStat } from '@fourship/plugin-survival/contract';
import type { Profile } from '../contract/index.ts';

/** A small, lasting gain for every pilot on the couch. Its top level is the most that the game allows. */
export interface Bonus {
  /** Also its id in a profile. */
  readonly stat: PilotStat;
  readonly name: string;
  /** The id of the picture that it borrows. */
  readonly icon: string;
  /** What each level costs. */
  readonly prices: readonly number[];
}

const FIVE_LEVELS = [60, 120, 200, 300, 450];
const THREE_LEVELS = [80, 180, 320];

/** Every bonus on sale. */
export const BONUSES: readonly Bonus[] = [
  { stat: 'damage', name: msg('Hot loads'), icon: 'damage', prices: FIVE_LEVELS },
  { stat: 'haste', name: msg('Quick feeds'), icon: 'capacitor', prices: FIVE_LEVELS },
  { stat: 'health', name: msg('Spare plates'), icon: 'health', prices: FIVE_LEVELS },
  { stat: 'speed', name: msg('Tuned drive'), icon: 'thrusters', prices: FIVE_LEVELS },
  { stat: 'magnet', name: msg('Gem scoop'), icon: 'gem', prices: FIVE_LEVELS },
  { stat: 'area', name: msg('Wide optics'), icon: 'lens', prices: THREE_LEVELS },
  { stat: 'xp', name: msg('Flight school'), icon: 'xp', prices: THREE_LEVELS },
  { stat: 'recharge', name: msg('Warp coils'), icon: 'warp', prices: FIVE_LEVELS },
  { stat: 'drones', name: msg('Spare drone'), icon: 'drone', prices: [900] },
];

/** The level that a profile has in this build. A later build may have sold more levels; they are kept, unused. */
export function levelOf({ bonuses }: Profile, { stat, prices }: Bonus): number {
  return Math.min(bonuses[stat] ?? 0, prices.length);
}

/** What a level adds to its stat. */
export function amountAt({ stat, prices }: Bonus, level: number): number {
  return BONUS_CAPS[stat] * (level / prices.length);
}
