import { atan2, DT } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { radians, share, size, times } from '../param-kinds.ts';
import { breech, launch, offset, type Hooks, type WeaponKit } from './weapon-kit.ts';

/** At the end of its range, an arrow has gained `gain` times its damage. */
const ARROW = { gain: times(2), gap: radians(0.12), radius: size(13) };

function drawing({ gain, gap, radius }: ParamsOf<typeof ARROW>): Hooks<'fire' | 'steer'> {
  return {
    fire(field, weapon, pilot) {
      const { aimX, aimY } = field.ships[pilot.slot];
      const aim = atan2(aimY, aimX);
      for (let arrow = 0; arrow < weapon.count; arrow++) {
        // One always flies true, however many there are.
        const aside = offset(arrow, weapon.count | 1, gap);
        launch(field, weapon, breech(pilot, aim, weapon), aim + aside, radius);
      }
      return true;
    },
    steer({ shots }, weapon, shot) {
      // Arrows that have been weakened, as by a bounce, gain nothing more.
      if (shots.damage[shot] < weapon.damage) return;
      const flown = Math.min(1, (shots.age[shot] * DT * weapon.speed) / Math.max(1, weapon.range));
      shots.damage[shot] = Math.max(shots.damage[shot], Math.round(weapon.damage * (1 + gain * flown)));
    },
  };
}

export const longbow: WeaponKit = {
  rows: [
    {
      id: 'longbow',
      name: msg('Longbow'),
      description: msg('One heavy arrow through a whole file. It hits harder the farther it has flown.'),
      behaviour: 'arrow',
      element: 'none',
      form: 'missile',
      aimed: true,
      roles: ['damage'],
      worksWith: ['well', 'floe'],
      stats: { damage: 12, cooldown: 0.6, count: 1, range: 620, speed: 1000, duration: 0.66, pierce: 4, magazine: 5 },
      levels: [{ damage: 6 }, { pierce: 2, magazine: 1 }, { damage: 9, cooldown: -0.08 }, { damage: 7, count: 1 }],
    },
    {
      id: 'ballista',
      name: msg('Ballista'),
      description: msg('Whatever an arrow kills bursts, with part of the arrow’s force.'),
      behaviour: 'bursting-arrow',
      element: 'void',
      form: 'missile',
      aimed: true,
      roles: ['damage'],
      evolves: { weapon: 'longbow', passive: 'scanner' },
      stats: {
        damage: 40,
        cooldown: 0.52,
        count: 2,
        area: 44,
        range: 640,
        speed: 1000,
        duration: 0.68,
        pierce: 7,
        magazine: 8,
      },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('arrow', ARROW, drawing),
    defineBehaviour('bursting-arrow', { ...ARROW, burstShare: share(0.4) }, (params) => ({
      ...drawing(params),
      hit(field, weapon, shot, enemy) {
        const { x, y, hp } = field.enemies;
        if (hp[enemy] <= 0)
          field.blast(x[enemy], y[enemy], weapon.area, field.shots.damage[shot] * params.burstShare, weapon);
      },
    })),
  ],
};
