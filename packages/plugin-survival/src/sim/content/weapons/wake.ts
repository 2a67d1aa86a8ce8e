import type { Pilot } from '@fourship/core/sim';
import { PIERCE_GHOST, type Armament, type Field } from '../../../contract/index.ts';
import { damageAll, toRadius, type WeaponKit } from './weapon-kit.ts';

const TICKS_BETWEEN_BURNS = 18;

function fire(field: Field, weapon: Armament, { x, y, prevX, prevY }: Pilot): boolean {
  const shot = x === prevX && y === prevY ? -1 : field.shoot(weapon, x, y, 0);
  if (shot < 0) return false;
  field.shots.radius[shot] = toRadius(weapon.area);
  field.shots.pierce[shot] = PIERCE_GHOST;
  return true;
}

function burn(field: Field, weapon: Armament, shot: number): void {
  const { x, y, age, radius } = field.shots;
  if (age[shot] % TICKS_BETWEEN_BURNS === 0)
    damageAll(field, field.within(x[shot] | 0, y[shot] | 0, radius[shot]), weapon);
}

function explode(field: Field, weapon: Armament, shot: number): void {
  field.blast(field.shots.x[shot] | 0, field.shots.y[shot] | 0, weapon.area * 2, weapon.damage * 2, weapon);
}

export const wake: WeaponKit = {
  rows: [
    {
      id: 'wake',
      name: 'Plasma wake',
      description: 'While you fly, the ship leaves a trail of fire.',
      behaviour: 'trail',
      element: 'fire',
      form: 'flame',
      price: 250,
      stats: { damage: 8, cooldown: 0.22, area: 28, duration: 2.2 },
      levels: [
        { damage: 3, duration: 0.4 },
        { damage: 2, area: 7 },
        { damage: 3, duration: 0.6 },
        { damage: 4, area: 7 },
      ],
    },
    {
      id: 'comet-tail',
      name: 'Comet tail',
      description: 'Each flame explodes as it dies.',
      behaviour: 'exploding-trail',
      element: 'fire',
      form: 'flame',
      evolves: { weapon: 'wake', passive: 'thrusters' },
      stats: { damage: 28, cooldown: 0.22, area: 44, duration: 3 },
      levels: [],
    },
  ],
  behaviours: [
    { id: 'trail', fire, steer: burn },
    { id: 'exploding-trail', fire, steer: burn, end: explode },
  ],
};
