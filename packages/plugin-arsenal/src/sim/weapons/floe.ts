import { cos, DT, sin } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_ALL } from '@fourship/plugin-survival/contract';
import { coldSeconds, times } from '../param-kinds.ts';
import { angleTo } from '../reach.ts';
import { launch, offset, type Hooks, type WeaponKit } from './weapon-kit.ts';

const TICKS_BETWEEN_SHOVES = 3;

/** Blocks stand `apart` radii from each other. */
const WALL = { apart: times(1.7), chillSeconds: coldSeconds(0.5) };

/** A block breaks over `breakReach` times its radius. */
const AVALANCHE = { ...WALL, breakReach: times(2.4), freezeSeconds: coldSeconds(1) };

function ploughing({ apart, chillSeconds }: ParamsOf<typeof WALL>): Hooks<'fire' | 'steer'> {
  return {
    fire(field, weapon, { x, y }) {
      const target = field.nearest(x, y, weapon.range);
      if (target < 0) return false;
      const aim = angleTo(field, x, y, target);
      for (let block = 0; block < weapon.count; block++) {
        const aside = offset(block, weapon.count, weapon.area * apart);
        launch(field, weapon, { x: x - sin(aim) * aside, y: y + cos(aim) * aside }, aim, weapon.area, PIERCE_ALL);
      }
      return true;
    },
    steer(field, weapon, shot) {
      const { x, y, vx, vy, age, radius } = field.shots;
      if (age[shot] % TICKS_BETWEEN_SHOVES !== 0) return;
      const { rows, count } = field.within(x[shot], y[shot], radius[shot]);
      for (let at = 0; at < count; at++) {
        // From a second behind the block, so that all go its way.
        field.push(rows[at], x[shot] - vx[shot], y[shot] - vy[shot], weapon.speed * DT * TICKS_BETWEEN_SHOVES);
        field.chill(rows[at], chillSeconds);
      }
    },
  };
}

export const floe: WeaponKit = {
  rows: [
    {
      id: 'floe',
      name: msg('Ice floe'),
      description: msg('A wall of ice that ploughs the crowd away from you.'),
      behaviour: 'plough',
      element: 'frost',
      form: 'missile',
      price: 300,
      roles: ['control', 'defence'],
      worksWith: ['fire', 'longbow', 'mortar'],
      stats: { damage: 14, cooldown: 3, count: 3, area: 20, range: 280, speed: 240, duration: 1.3 },
      levels: [{ damage: 6 }, { count: 1, area: 2 }, { damage: 8, cooldown: -0.4 }, { damage: 9, count: 1 }],
    },
    {
      id: 'avalanche',
      name: msg('Avalanche'),
      description: msg('The wall breaks over all that it has gathered, and freezes them.'),
      behaviour: 'breaking-plough',
      element: 'frost',
      form: 'missile',
      roles: ['control', 'damage'],
      evolves: { weapon: 'floe', passive: 'deflector' },
      stats: { damage: 46, cooldown: 2.5, count: 6, area: 24, range: 300, speed: 250, duration: 1.25 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('plough', WALL, ploughing),
    defineBehaviour('breaking-plough', AVALANCHE, (params) => ({
      ...ploughing(params),
      end(field, weapon, shot) {
        const { x, y } = field.shots;
        const reach = weapon.area * params.breakReach;
        field.blast(x[shot], y[shot], reach, weapon.damage, weapon);
        const { rows, count } = field.within(x[shot], y[shot], reach);
        for (let at = 0; at < count; at++) field.chill(rows[at], params.freezeSeconds, true);
      },
    })),
  ],
};
