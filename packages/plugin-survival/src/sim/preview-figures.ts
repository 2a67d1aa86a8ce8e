import type { Figure } from '@fourship/kit/sim';
import { Tally } from './state.ts';
import { thisWorld } from './world.ts';

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** Kills depend on much else, so a change to one row shows most plainly in these. Only the console reads their labels. */
export const PREVIEW_FIGURES: readonly Figure[] = [
  {
    id: 'gunDamage',
    label: 'Aimed gun damage',
    of: 'pilot',
    shownIn: ['preview'],
    read: ({ get }, slot) => get(thisWorld).builds[slot].damage[0],
  },
  {
    id: 'weaponDamage',
    label: 'Automatic weapon damage',
    of: 'pilot',
    shownIn: ['preview'],
    read: ({ get }, slot) => sum(get(thisWorld).builds[slot].damage.slice(1, Tally.drones)),
  },
  {
    id: 'reactionDamage',
    label: 'Reaction damage',
    of: 'pilot',
    shownIn: ['preview'],
    read: ({ get }, slot) => get(thisWorld).builds[slot].damage[Tally.reactions],
  },
  {
    id: 'bossHealth',
    label: 'Boss health',
    of: 'run',
    gauge: true,
    shownIn: ['preview'],
    read: ({ get }) => sum(get(thisWorld).bosses.hp.subarray(0, get(thisWorld).bosses.count)),
  },
];
