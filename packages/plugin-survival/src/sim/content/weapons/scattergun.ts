import { atan2, DT } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import type { WeaponBehaviour } from '../../../contract/index.ts';
import { radians } from '../param-kinds.ts';
import { fanned, type WeaponKit } from './weapon-kit.ts';

const scatter: WeaponBehaviour = defineBehaviour('scatter', { gap: radians(0.085) }, ({ gap }) => ({
  fire(field, weapon, pilot) {
    const { aimX, aimY } = field.ships[pilot.slot];
    const aim = atan2(aimY, aimX);
    // A shot moves before it hits. From a step back, its first chance is an enemy on top of the ship.
    const back = weapon.speed * DT;
    for (let pellet = 0; pellet < weapon.count; pellet++) {
      const angle = fanned(aim, pellet, weapon.count, gap) + field.random.between(-gap, gap) / 4;
      const shot = field.shoot(weapon, pilot.x - aimX * back, pilot.y - aimY * back, angle);
      if (shot >= 0) field.shots.blast[shot] = weapon.area;
    }
    return true;
  },
}));

export const scattergun: WeaponKit = {
  rows: [
    {
      id: 'scattergun',
      name: msg('Scattergun'),
      description: msg('Fires a fan of bolts where you aim.'),
      behaviour: 'scatter',
      element: 'none',
      roles: ['damage'],
      aimed: true,
      stats: { damage: 10, cooldown: 0.42, count: 3, range: 420, speed: 760, duration: 0.58, magazine: 8 },
      levels: [
        { count: 1, damage: 2 },
        { pierce: 1, magazine: 2 },
        { count: 1, damage: 4 },
        { damage: 6, magazine: 2, area: 12 },
      ],
    },
    {
      id: 'flak-cannon',
      name: msg('Flak cannon'),
      description: msg('Every bolt explodes on each enemy that it meets.'),
      behaviour: 'scatter',
      element: 'fire',
      roles: ['damage'],
      aimed: true,
      evolves: { weapon: 'scattergun', passive: 'overcharger' },
      stats: {
        damage: 26,
        cooldown: 0.42,
        count: 5,
        area: 38,
        range: 440,
        speed: 760,
        duration: 0.6,
        pierce: 1,
        magazine: 14,
      },
      levels: [],
    },
  ],
  behaviours: [scatter],
};
