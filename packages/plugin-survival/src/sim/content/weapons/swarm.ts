import { TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import type { Armament, Field, WeaponBehaviour } from '../../../contract/index.ts';
import { byte, extra, share, ticks } from '../param-kinds.ts';
import type { WeaponKit } from './weapon-kit.ts';

/** A missile looks for its target once in `lookTicks`, and turns `turn` of the way to it. */
const MISSILE = { radius: byte(6), lookTicks: ticks(4), turn: share(0.55) };

function launch(field: Field, weapon: Armament, x: number, y: number, radius: number, generation: number): void {
  const shot = field.shoot(weapon, x, y, field.random.next() * TAU);
  if (shot < 0) return;
  field.shots.radius[shot] = radius;
  field.shots.blast[shot] = weapon.area;
  field.shots.memory[shot] = generation;
}

function homing({ radius, lookTicks, turn }: ParamsOf<typeof MISSILE>): Pick<WeaponBehaviour, 'fire' | 'steer'> {
  return {
    fire(field, weapon, { x, y }) {
      if (field.nearest(x, y, weapon.range) < 0) return false;
      for (let missile = 0; missile < weapon.count; missile++) launch(field, weapon, x | 0, y | 0, radius, 0);
      return true;
    },
    steer(field, weapon, shot) {
      const { x, y, vx, vy, age } = field.shots;
      if (age[shot] % lookTicks !== lookTicks - 1) return;
      const target = field.nearest(x[shot] | 0, y[shot] | 0, weapon.range);
      if (target < 0) return;
      const dx = field.enemies.x[target] - x[shot];
      const dy = field.enemies.y[target] - y[shot];
      const scale = weapon.speed / Math.max(1, Math.sqrt(dx * dx + dy * dy));
      vx[shot] += (dx * scale - vx[shot]) * turn;
      vy[shot] += (dy * scale - vy[shot]) * turn;
    },
  };
}

export const swarm: WeaponKit = {
  rows: [
    {
      id: 'swarm',
      name: msg('Homing swarm'),
      description: msg('A flock of small missiles that find their own targets.'),
      behaviour: 'homing',
      element: 'shock',
      roles: ['damage'],
      form: 'missile',
      stats: { damage: 12, cooldown: 1.5, count: 4, area: 8, range: 400, speed: 380, duration: 2.2 },
      levels: [{ count: 2 }, { damage: 8, area: 6 }, { count: 2, cooldown: -0.2 }, { damage: 12, area: 6 }],
    },
    {
      id: 'hive',
      name: msg('Hive'),
      description: msg('A missile that kills hatches another.'),
      behaviour: 'hatching',
      element: 'shock',
      roles: ['damage'],
      form: 'missile',
      evolves: { weapon: 'swarm', passive: 'drone-bay' },
      stats: { damage: 46, cooldown: 1.2, count: 9, area: 24, range: 440, speed: 420, duration: 2.2 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('homing', MISSILE, homing),
    defineBehaviour('hatching', { ...MISSILE, generations: extra(3) }, (params) => ({
      ...homing(params),
      hit(field, weapon, shot, enemy) {
        const { x, y, memory } = field.shots;
        if (field.enemies.hp[enemy] > 0 || memory[shot] >= params.generations) return;
        launch(field, weapon, x[shot] | 0, y[shot] | 0, params.radius, memory[shot] + 1);
      },
    })),
  ],
};
