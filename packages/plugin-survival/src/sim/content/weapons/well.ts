import type { Pilot } from '@fourship/core/sim';
import { PIERCE_GHOST, type Armament, type Field } from '../../../contract/index.ts';
import { findCrowd, lob, toRadius, type WeaponKit } from './weapon-kit.ts';

const FLIGHT_TICKS = 20;
const FLYING_RADIUS = 10;
const TICKS_BETWEEN_TUGS = 2;
const TUG = 4;
const TICKS_BETWEEN_CRUSHES = 24;
const COLLAPSE_DAMAGE = 5;

function fire(field: Field, weapon: Armament, pilot: Pilot): boolean {
  const target = findCrowd(field, pilot, weapon);
  const shot = target < 0 ? -1 : field.shoot(weapon, pilot.x, pilot.y, 0);
  if (shot < 0) return false;
  lob(field, shot, target, FLIGHT_TICKS);
  field.shots.life[shot] += FLIGHT_TICKS;
  field.shots.radius[shot] = FLYING_RADIUS;
  field.shots.pierce[shot] = PIERCE_GHOST;
  return true;
}

function steer(field: Field, weapon: Armament, shot: number): void {
  const { shots } = field;
  const open = shots.age[shot] - FLIGHT_TICKS;
  if (open < 0 || open % TICKS_BETWEEN_TUGS !== 0) return;
  shots.vx[shot] = shots.vy[shot] = 0;
  shots.radius[shot] = toRadius(weapon.area);
  const x = shots.x[shot] | 0;
  const y = shots.y[shot] | 0;
  const { rows, count } = field.within(x, y, shots.radius[shot]);
  for (let at = 0; at < count; at++) {
    field.push(rows[at], x, y, -TUG);
    if (open % TICKS_BETWEEN_CRUSHES === 0) field.damage(rows[at], weapon.damage, weapon);
  }
}

function collapse(field: Field, weapon: Armament, shot: number): void {
  field.blast(field.shots.x[shot], field.shots.y[shot], weapon.area, weapon.damage * COLLAPSE_DAMAGE, weapon, 50);
}

export const well: WeaponKit = {
  rows: [
    {
      id: 'well',
      name: 'Gravity well',
      description: 'Drags a crowd into a knot and crushes it.',
      behaviour: 'well',
      element: 'void',
      form: 'well',
      price: 600,
      stats: { damage: 7, cooldown: 4.5, area: 90, range: 400, duration: 2.2 },
      levels: [
        { damage: 2, area: 10 },
        { damage: 2, duration: 0.6 },
        { damage: 3, cooldown: -0.7 },
        { damage: 4, area: 18 },
      ],
    },
    {
      id: 'singularity',
      name: 'Singularity',
      description: 'The well collapses in a blast.',
      behaviour: 'collapsing-well',
      element: 'void',
      form: 'well',
      evolves: { weapon: 'well', passive: 'tractor' },
      stats: { damage: 25, cooldown: 3.6, area: 135, range: 420, duration: 2.6 },
      levels: [],
    },
  ],
  behaviours: [
    { id: 'well', fire, steer },
    { id: 'collapsing-well', fire, steer, end: collapse },
  ],
};
