import { hypot } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { gems, Trace, type WeaponBehaviour } from '@fourship/plugin-survival/contract';
import { share, units } from '../param-kinds.ts';
import { cutLine } from '../reach.ts';
import type { WeaponKit } from './weapon-kit.ts';

/** The most gems in range that one volley asks about, which bounds its cost on a littered floor. */
const MOST_TRIED = 64;

/** A line joins each gem that rings to the last, with `lineShare` of the damage. */
function ringing(id: string, usualShare: number): WeaponBehaviour {
  return defineBehaviour(id, { lineShare: share(usualShare), lineWidth: units(14) }, ({ lineShare, lineWidth }) => ({
    fire(field, weapon, pilot) {
      const { x, y, count } = field.context.state(gems);
      let lastX = pilot.x;
      let lastY = pilot.y;
      let rung = 0;
      for (let step = 0, tried = 0; step < count && rung < weapon.count && tried < MOST_TRIED; step++) {
        // Each volley starts somewhere else in the list.
        const gem = (step + field.context.time) % count;
        if (hypot(x[gem] - pilot.x, y[gem] - pilot.y) > weapon.range) continue;
        tried++;
        if (field.nearest(x[gem], y[gem], weapon.area) < 0) continue;
        rung++;
        field.blast(x[gem], y[gem], weapon.area, weapon.damage, weapon);
        if (lineShare > 0)
          cutLine(field, weapon, Trace.rail, [lastX, lastY, x[gem], y[gem]], lineWidth, weapon.damage * lineShare);
        lastX = x[gem];
        lastY = y[gem];
      }
      return rung > 0;
    },
  }));
}

export const resonator: WeaponKit = {
  rows: [
    {
      id: 'resonator',
      name: msg('Resonator'),
      description: msg('Gems that you leave lying ring out, and hurt the enemies that pass them.'),
      behaviour: 'ring-gems',
      element: 'void',
      price: 700,
      rarity: 'rare',
      roles: ['damage'],
      worksWith: ['lens', 'longbow', 'mortar'],
      stats: { damage: 13, cooldown: 1.5, count: 3, area: 58, range: 460 },
      levels: [{ damage: 4 }, { count: 1, area: 6 }, { damage: 4, cooldown: -0.2 }, { damage: 6, count: 1 }],
    },
    {
      id: 'constellation',
      name: msg('Constellation'),
      description: msg('A cutting line runs from the ship through every gem that rings.'),
      behaviour: 'join-gems',
      element: 'void',
      roles: ['damage'],
      evolves: { weapon: 'resonator', passive: 'tractor' },
      stats: { damage: 44, cooldown: 1.3, count: 5, area: 68, range: 500 },
      levels: [],
    },
  ],
  behaviours: [ringing('ring-gems', 0), ringing('join-gems', 0.7)],
};
