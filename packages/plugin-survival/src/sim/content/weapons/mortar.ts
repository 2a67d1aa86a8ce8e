import { atan2, type Pilot } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { PIERCE_GHOST, type Armament, type Field } from '../../../contract/index.ts';
import { extra, ticks } from '../param-kinds.ts';
import { findCrowd, lob, type WeaponKit } from './weapon-kit.ts';

const SHELL_RADIUS = 8;

function loft(field: Field, weapon: Armament, x: number, y: number, angle: number): number {
  const shot = field.shoot(weapon, x, y, angle);
  if (shot < 0) return -1;
  field.shots.radius[shot] = SHELL_RADIUS;
  field.shots.pierce[shot] = PIERCE_GHOST;
  return shot;
}

function fire(field: Field, weapon: Armament, pilot: Pilot): boolean {
  for (let shell = 0; shell < weapon.count; shell++) {
    const target = findCrowd(field, pilot, weapon);
    const shot = target < 0 ? -1 : loft(field, weapon, pilot.x, pilot.y, 0);
    if (shot < 0) return shell > 0;
    lob(field, shot, target, Math.max(1, field.shots.life[shot]));
  }
  return true;
}

function land(field: Field, weapon: Armament, shot: number): void {
  field.blast(field.shots.x[shot] | 0, field.shots.y[shot] | 0, weapon.area, weapon.damage, weapon);
}

export const mortar: WeaponKit = {
  rows: [
    {
      id: 'mortar',
      name: msg('Void mortar'),
      description: msg('Lobs shells over the front line, into the thickest crowd.'),
      behaviour: 'mortar',
      element: 'void',
      roles: ['damage'],
      form: 'shell',
      price: 450,
      stats: { damage: 24, cooldown: 2, count: 1, area: 76, range: 520, duration: 0.6 },
      levels: [{ damage: 10, area: 6 }, { count: 1 }, { damage: 14, cooldown: -0.25 }, { damage: 16, area: 10 }],
    },
    {
      id: 'starfall',
      name: msg('Starfall'),
      description: msg('Each shell bounces on, and lands three times.'),
      behaviour: 'bouncing-mortar',
      element: 'void',
      roles: ['damage'],
      form: 'shell',
      evolves: { weapon: 'mortar', passive: 'catalyst' },
      stats: { damage: 66, cooldown: 1.75, count: 2, area: 92, range: 520, speed: 220, duration: 0.6 },
      levels: [],
    },
  ],
  behaviours: [
    { id: 'mortar', fire, end: land },
    defineBehaviour('bouncing-mortar', { bounces: extra(2), bounceTicks: ticks(24) }, ({ bounces, bounceTicks }) => ({
      fire,
      end(field, weapon, shot) {
        const { x, y, vx, vy, memory, life } = field.shots;
        land(field, weapon, shot);
        const next = memory[shot] < bounces ? loft(field, weapon, x[shot], y[shot], atan2(vy[shot], vx[shot])) : -1;
        if (next < 0) return;
        memory[next] = memory[shot] + 1;
        life[next] = bounceTicks;
      },
    })),
  ],
};
