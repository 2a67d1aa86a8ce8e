import type { Pilot } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { PIERCE_GHOST, type Armament, type Field } from '../../../contract/index.ts';
import { ticks, times } from '../param-kinds.ts';
import { damageAll, toRadius, type WeaponKit } from './weapon-kit.ts';

const FLAME = { burnTicks: ticks(18) };
const EXPLODING = { ...FLAME, blastArea: times(2), blastDamage: times(2) };

function fire(field: Field, weapon: Armament, { x, y, prevX, prevY }: Pilot): boolean {
  const shot = x === prevX && y === prevY ? -1 : field.shoot(weapon, x, y, 0);
  if (shot < 0) return false;
  field.shots.radius[shot] = toRadius(weapon.area);
  field.shots.pierce[shot] = PIERCE_GHOST;
  return true;
}

function burn(field: Field, weapon: Armament, shot: number, burnTicks: number): void {
  const { x, y, age, radius } = field.shots;
  if (age[shot] % burnTicks === 0) damageAll(field, field.within(x[shot] | 0, y[shot] | 0, radius[shot]), weapon);
}

export const wake: WeaponKit = {
  rows: [
    {
      id: 'wake',
      name: msg('Plasma wake'),
      description: msg('While you fly, the ship leaves a trail of fire.'),
      behaviour: 'trail',
      element: 'fire',
      roles: ['damage', 'mobility'],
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
      name: msg('Comet tail'),
      description: msg('Each flame explodes as it dies.'),
      behaviour: 'exploding-trail',
      element: 'fire',
      roles: ['damage', 'mobility'],
      form: 'flame',
      evolves: { weapon: 'wake', passive: 'thrusters' },
      stats: { damage: 28, cooldown: 0.22, area: 44, duration: 3 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('trail', FLAME, ({ burnTicks }) => ({
      fire,
      steer: (field, weapon, shot) => burn(field, weapon, shot, burnTicks),
    })),
    defineBehaviour('exploding-trail', EXPLODING, ({ burnTicks, blastArea, blastDamage }) => ({
      fire,
      steer: (field, weapon, shot) => burn(field, weapon, shot, burnTicks),
      end(field, weapon, shot) {
        const { x, y } = field.shots;
        field.blast(x[shot] | 0, y[shot] | 0, weapon.area * blastArea, weapon.damage * blastDamage, weapon);
      },
    })),
  ],
};
