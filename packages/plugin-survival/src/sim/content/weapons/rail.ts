import { atan2, cos, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { Trace, type WeaponBehaviour } from '../../../contract/index.ts';
import { count, radians } from '../param-kinds.ts';
import { damageAll, fanned, type WeaponKit } from './weapon-kit.ts';

/** Fires along the ship's heading, and along others evenly spaced from it. */
function rails(id: string, usualWays: number): WeaponBehaviour {
  return defineBehaviour(id, { ways: count(usualWays), gap: radians(0.16) }, ({ ways, gap }) => ({
    fire(field, weapon, pilot) {
      if (field.nearest(pilot.x, pilot.y, weapon.range) < 0) return false;
      const { headingX, headingY } = field.ships[pilot.slot];
      const x = pilot.x | 0;
      const y = pilot.y | 0;
      for (let line = 0; line < ways * weapon.count; line++) {
        const way = atan2(headingY, headingX) + ((line % ways) * TAU) / ways;
        const angle = fanned(way, Math.floor(line / ways), weapon.count, gap);
        const x2 = (x + cos(angle) * weapon.range) | 0;
        const y2 = (y + sin(angle) * weapon.range) | 0;
        field.trace(weapon, Trace.rail, x, y, x2, y2, weapon.area);
        damageAll(field, field.along(x, y, x2, y2, weapon.area), weapon);
      }
      return true;
    },
  }));
}

export const rail: WeaponKit = {
  rows: [
    {
      id: 'rail',
      name: msg('Railgun'),
      description: msg('Clears a long lane the way you are flying.'),
      behaviour: 'rail',
      element: 'shock',
      roles: ['damage'],
      price: 350,
      stats: { damage: 34, cooldown: 1.75, count: 1, area: 16, range: 620 },
      levels: [{ damage: 16, area: 4 }, { count: 1 }, { damage: 20, cooldown: -0.25 }, { damage: 28, area: 6 }],
    },
    {
      id: 'crossfire',
      name: msg('Crossfire'),
      description: msg('Fires ahead, behind and to both sides at once.'),
      behaviour: 'cross-rail',
      element: 'shock',
      roles: ['damage'],
      evolves: { weapon: 'rail', passive: 'multiplexer' },
      stats: { damage: 92, cooldown: 1.65, count: 1, area: 22, range: 620 },
      levels: [],
    },
  ],
  behaviours: [rails('rail', 1), rails('cross-rail', 4)],
};
