import { TAU, type Pilot } from '@fourship/core/sim';
import type { Armament, Field } from '../../../contract/index.ts';
import type { WeaponKit } from './weapon-kit.ts';

/** A missile looks for its target once in this many ticks, and turns this part of the way to it. */
const TICKS_BETWEEN_LOOKS = 4;
const TURN = 0.55;

const MISSILE_RADIUS = 6;
const MOST_GENERATIONS = 3;

function launch(field: Field, weapon: Armament, x: number, y: number, generation: number): void {
  const shot = field.shoot(weapon, x, y, field.random.next() * TAU);
  if (shot < 0) return;
  field.shots.radius[shot] = MISSILE_RADIUS;
  field.shots.blast[shot] = weapon.area;
  field.shots.memory[shot] = generation;
}

function fire(field: Field, weapon: Armament, { x, y }: Pilot): boolean {
  if (field.nearest(x, y, weapon.range) < 0) return false;
  for (let missile = 0; missile < weapon.count; missile++) launch(field, weapon, x | 0, y | 0, 0);
  return true;
}

function steer(field: Field, weapon: Armament, shot: number): void {
  const { x, y, vx, vy, age } = field.shots;
  if (age[shot] % TICKS_BETWEEN_LOOKS !== TICKS_BETWEEN_LOOKS - 1) return;
  const target = field.nearest(x[shot] | 0, y[shot] | 0, weapon.range);
  if (target < 0) return;
  const dx = field.enemies.x[target] - x[shot];
  const dy = field.enemies.y[target] - y[shot];
  const scale = weapon.speed / Math.max(1, Math.sqrt(dx * dx + dy * dy));
  vx[shot] += (dx * scale - vx[shot]) * TURN;
  vy[shot] += (dy * scale - vy[shot]) * TURN;
}

function hatch(field: Field, weapon: Armament, shot: number, enemy: number): void {
  const { x, y, memory } = field.shots;
  if (field.enemies.hp[enemy] > 0 || memory[shot] >= MOST_GENERATIONS) return;
  launch(field, weapon, x[shot] | 0, y[shot] | 0, memory[shot] + 1);
}

export const swarm: WeaponKit = {
  rows: [
    {
      id: 'swarm',
      name: 'Homing swarm',
      description: 'A flock of small missiles that find their own targets.',
      behaviour: 'homing',
      element: 'shock',
      form: 'missile',
      stats: { damage: 12, cooldown: 1.5, count: 4, area: 8, range: 400, speed: 380, duration: 2.2 },
      levels: [{ count: 2 }, { damage: 8, area: 6 }, { count: 2, cooldown: -0.2 }, { damage: 12, area: 6 }],
    },
    {
      id: 'hive',
      name: 'Hive',
      description: 'A missile that kills hatches another.',
      behaviour: 'hatching',
      element: 'shock',
      form: 'missile',
      evolves: { weapon: 'swarm', passive: 'drone-bay' },
      stats: { damage: 46, cooldown: 1.2, count: 9, area: 24, range: 440, speed: 420, duration: 2.2 },
      levels: [],
    },
  ],
  behaviours: [
    { id: 'homing', fire, steer },
    { id: 'hatching', fire, steer, hit: hatch },
  ],
};
