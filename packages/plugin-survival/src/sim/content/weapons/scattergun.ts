import { atan2, DT, type Pilot } from '@fourship/core/sim';
import { type Armament, type Field } from '../../../contract/index.ts';
import { fanned, type WeaponKit } from './weapon-kit.ts';

const GAP = 0.085;

function fire(field: Field, weapon: Armament, pilot: Pilot): boolean {
  const { aimX, aimY } = field.ships[pilot.slot];
  const aim = atan2(aimY, aimX);
  // A shot moves before it hits. From a step back, its first chance is an enemy on top of the ship.
  const back = weapon.speed * DT;
  for (let pellet = 0; pellet < weapon.count; pellet++) {
    const angle = fanned(aim, pellet, weapon.count, GAP) + field.random.between(-GAP, GAP) / 4;
    const shot = field.shoot(weapon, pilot.x - aimX * back, pilot.y - aimY * back, angle);
    if (shot >= 0) field.shots.blast[shot] = weapon.area;
  }
  return true;
}

export const scattergun: WeaponKit = {
  rows: [
    {
      id: 'scattergun',
      name: 'Scattergun',
      description: 'Fires a fan of bolts where you aim.',
      behaviour: 'scatter',
      element: 'none',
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
      name: 'Flak cannon',
      description: 'Every bolt explodes on each enemy that it meets.',
      behaviour: 'scatter',
      element: 'fire',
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
  behaviours: [{ id: 'scatter', fire }],
};
