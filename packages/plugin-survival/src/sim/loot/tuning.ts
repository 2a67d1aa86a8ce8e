import { tunable } from '@fourship/core/sim';
import { flood, opening } from '../trials.ts';

const group = 'Gems and drops';

/** What kills leave behind. */
export const LootTuning = {
  magnet: tunable('Loot.MAGNET_REACH', {
    label: 'Gem pull',
    description: 'Gems this near to a pilot drift to them.',
    group,
    unit: 'units',
    default: 120,
    min: 30,
    max: 500,
    trial: opening,
  }),
  gemSpeed: tunable('Loot.GEM_SPEED', {
    label: 'Gem speed',
    description: 'How fast a gem drifts to a pilot.',
    group,
    unit: 'units/s',
    default: 520,
    min: 200,
    max: 1500,
    trial: opening,
  }),
  mostGems: tunable('Loot.MOST_GEMS', {
    label: 'Gems before merging',
    description: 'With more gems than this lying about, neighbours merge. No XP is lost.',
    group,
    unit: 'gems',
    default: 240,
    min: 40,
    max: 1000,
    integer: true,
    trial: flood,
  }),
  dropInterval: tunable('Loot.DROP_INTERVAL', {
    label: 'Time between drops',
    description:
      'The least time between the repairs, magnets, bombs and weapons that ordinary kills leave a lone pilot.',
    group,
    unit: 's',
    default: 24,
    min: 5,
    max: 120,
    trial: opening,
  }),
} as const;
