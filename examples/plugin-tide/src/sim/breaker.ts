import { defineBehaviour, msg, paramKind } from '@fourship/kit/sim';
import type { WeaponBehaviour, WeaponRow } from '@fourship/plugin-survival/contract';
import { tide } from './tide.ts';

export const breaker: WeaponRow = {
  id: 'breaker',
  name: msg('Breaker'),
  description: msg('A wave crashes on the nearest enemy, twice as hard at high tide.'),
  behaviour: 'tide.crash',
  params: { highTideBonus: 1 },
  element: 'frost',
  stats: { damage: 12, cooldown: 1.6, area: 70, range: 380 },
  levels: [{ damage: 6 }, { area: 20 }, { cooldown: -0.3 }, { damage: 10 }],
  look: { colour: [0.3, 0.9, 0.9], icon: 'M2 17c4 0 5-10 11-10 3 0 4 2 4 4-3-1-5 1-5 3s2 3 10 3' },
};

const times = paramKind(0, 10);

export const crash: WeaponBehaviour = defineBehaviour('tide.crash', { highTideBonus: times(1) }, (params) => ({
  fire(field, weapon, pilot) {
    const target = field.nearest(pilot.x, pilot.y, weapon.range);
    if (target < 0) return false;
    const damage = weapon.damage * (1 + params.highTideBonus * field.context.state(tide).height);
    field.blast(field.enemies.x[target], field.enemies.y[target], weapon.area, damage, weapon);
    return true;
  },
}));
