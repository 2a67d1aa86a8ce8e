import { atan2, hypot } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_ALL, type Shots } from '@fourship/plugin-survival/contract';
import { few, radians } from '../param-kinds.ts';
import { angleTo } from '../reach.ts';
import { launch, offset, type Hooks, type WeaponKit } from './weapon-kit.ts';

const BALL = { gap: radians(0.7) };

/** Turns a ball as off a wall that faces (dx, dy), unless it is leaving that wall already. */
function rebound({ vx, vy }: Shots, shot: number, dx: number, dy: number): void {
  const into = (vx[shot] * dx + vy[shot] * dy) / Math.max(1, dx * dx + dy * dy);
  if (into >= 0) return;
  vx[shot] -= 2 * into * dx;
  vy[shot] -= 2 * into * dy;
}

function bouncing({ gap }: ParamsOf<typeof BALL>): Hooks<'fire' | 'steer' | 'hit'> {
  return {
    fire(field, weapon, pilot) {
      const target = field.nearest(pilot.x, pilot.y, weapon.range);
      if (target < 0) return false;
      const aim = angleTo(field, pilot.x, pilot.y, target);
      for (let ball = 0; ball < weapon.count; ball++)
        launch(field, weapon, pilot, aim + offset(ball, weapon.count | 1, gap), weapon.area, PIERCE_ALL);
      return true;
    },
    steer({ shots, context }, weapon, shot) {
      const pilot = context.pilots.slots[weapon.owner];
      const dx = pilot.x - shots.x[shot];
      const dy = pilot.y - shots.y[shot];
      if (hypot(dx, dy) > weapon.range) rebound(shots, shot, dx, dy);
    },
    hit({ shots, enemies }, _weapon, shot, enemy) {
      rebound(shots, shot, shots.x[shot] - enemies.x[enemy], shots.y[shot] - enemies.y[enemy]);
    },
  };
}

export const pinball: WeaponKit = {
  rows: [
    {
      id: 'pinball',
      name: msg('Pinball'),
      description: msg('A ball that rebounds off enemies and never strays far. It rattles about in a crowd.'),
      behaviour: 'pinball',
      element: 'void',
      form: 'disc',
      roles: ['damage'],
      worksWith: ['well', 'multiplexer'],
      stats: { damage: 15, cooldown: 1.9, count: 1, area: 13, range: 280, speed: 560, duration: 4 },
      levels: [{ damage: 7 }, { count: 1 }, { damage: 10, area: 3 }, { damage: 12, duration: 1 }],
    },
    {
      id: 'multiball',
      name: msg('Multiball'),
      description: msg('A ball’s first kills each knock another ball loose.'),
      behaviour: 'multiball',
      element: 'void',
      form: 'disc',
      roles: ['damage'],
      evolves: { weapon: 'pinball', passive: 'multiplexer' },
      stats: { damage: 58, cooldown: 2.6, count: 2, area: 16, range: 300, speed: 600, duration: 5 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('pinball', BALL, bouncing),
    // `memory` counts a ball's splits. One that was knocked loose has none left, and ends with its parent.
    defineBehaviour('multiball', { ...BALL, splits: few(2) }, (params) => {
      const ball = bouncing(params);
      return {
        ...ball,
        hit(field, weapon, shot, enemy) {
          const { x, y, vx, vy, memory, life, age } = field.shots;
          const onward = atan2(vy[shot], vx[shot]);
          ball.hit(field, weapon, shot, enemy);
          if (field.enemies.hp[enemy] > 0 || memory[shot] >= params.splits) return;
          memory[shot]++;
          const loose = launch(field, weapon, { x: x[shot], y: y[shot] }, onward, weapon.area, PIERCE_ALL);
          if (loose < 0) return;
          memory[loose] = params.splits;
          life[loose] = life[shot] - age[shot];
        },
      };
    }),
  ],
};
