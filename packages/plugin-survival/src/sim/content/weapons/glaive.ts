import { DT, type Pilot } from '@fourship/core/sim';
import { PIERCE_ALL, SHIP_RADIUS, type Armament, type Field } from '../../../contract/index.ts';
import { angleTo, fanned, toRadius, type WeaponKit } from './weapon-kit.ts';

const HOMEWARD = 1;
const HOMEWARD_TURN = 0.12;
const MOST_GROWTH = 2.2;

function fire(field: Field, weapon: Armament, pilot: Pilot): boolean {
  const target = field.nearest(pilot.x, pilot.y, weapon.range);
  if (target < 0) return false;
  for (let disc = 0; disc < weapon.count; disc++) {
    const shot = field.shoot(weapon, pilot.x, pilot.y, fanned(angleTo(field, pilot, target), disc, weapon.count, 0.4));
    if (shot < 0) break;
    field.shots.radius[shot] = toRadius(weapon.area);
    field.shots.pierce[shot] = PIERCE_ALL;
  }
  return true;
}

/** Out to its range, then back to wherever its pilot now is. */
function steer({ shots, context }: Field, weapon: Armament, shot: number): void {
  if (shots.age[shot] * DT * weapon.speed >= weapon.range * 0.85) shots.memory[shot] = HOMEWARD;
  if (shots.memory[shot] !== HOMEWARD) return;
  const pilot = context.pilots.slots[weapon.owner];
  const dx = pilot.x - shots.x[shot];
  const dy = pilot.y - shots.y[shot];
  const distance = Math.max(1, Math.sqrt(dx * dx + dy * dy));
  if (distance < SHIP_RADIUS * 2) shots.life[shot] = 0;
  shots.vx[shot] += ((dx / distance) * weapon.speed - shots.vx[shot]) * HOMEWARD_TURN;
  shots.vy[shot] += ((dy / distance) * weapon.speed - shots.vy[shot]) * HOMEWARD_TURN;
}

function grow({ shots }: Field, weapon: Armament, shot: number): void {
  if (shots.radius[shot] >= toRadius(weapon.area * MOST_GROWTH)) return;
  shots.radius[shot]++;
  shots.damage[shot] += Math.ceil(weapon.damage / 40);
}

export const glaive: WeaponKit = {
  rows: [
    {
      id: 'glaive',
      name: 'Glaive',
      description: 'A disc that cuts on its way out, and again on its way back.',
      behaviour: 'boomerang',
      element: 'frost',
      form: 'disc',
      price: 150,
      stats: { damage: 13, cooldown: 1.7, count: 1, area: 18, range: 330, speed: 480, duration: 3 },
      levels: [{ damage: 6, area: 3 }, { count: 1 }, { damage: 7, cooldown: -0.2 }, { damage: 8, area: 4 }],
    },
    {
      id: 'reaper',
      name: 'Reaper',
      description: 'The disc grows wider and keener with every cut.',
      behaviour: 'growing-boomerang',
      element: 'frost',
      form: 'disc',
      evolves: { weapon: 'glaive', passive: 'scanner' },
      stats: { damage: 40, cooldown: 1.4, count: 2, area: 25, range: 370, speed: 500, duration: 3 },
      levels: [],
    },
  ],
  behaviours: [
    { id: 'boomerang', fire, steer },
    { id: 'growing-boomerang', fire, steer, hit: grow },
  ],
};
