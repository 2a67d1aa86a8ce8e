import { defineBehaviour, msg } from '@fourship/kit/sim';
import { Trace, type WeaponBehaviour } from '../../../contract/index.ts';
import { count } from '../param-kinds.ts';
import type { WeaponKit } from './weapon-kit.ts';

/** Scratch: the enemies that one bolt has struck, in order. */
const struck = new Int32Array(128);
const bolt = { length: 0 };

function isStruck(enemy: number): boolean {
  for (let at = 0; at < bolt.length; at++) if (struck[at] === enemy) return true;
  return false;
}

/** Strikes the nearest enemy, then jumps on from each that it strikes to `forks` others, `count` × `forks` in all. */
function lightning(id: string, usualForks: number): WeaponBehaviour {
  return defineBehaviour(id, { forks: count(usualForks) }, ({ forks }) => ({
    fire(field, weapon, pilot) {
      const { x, y } = field.enemies;
      const most = Math.min(struck.length, weapon.count * forks);
      bolt.length = 0;
      for (let from = -1; from < bolt.length; from++) {
        const fromX = (from < 0 ? pilot.x : x[struck[from]]) | 0;
        const fromY = (from < 0 ? pilot.y : y[struck[from]]) | 0;
        for (let fork = 0; fork < forks && bolt.length < most; fork++) {
          const enemy = field.nearest(fromX, fromY, from < 0 ? weapon.range : weapon.area, isStruck);
          if (enemy < 0) break;
          struck[bolt.length++] = enemy;
          field.trace(weapon, Trace.arc, fromX, fromY, x[enemy] | 0, y[enemy] | 0, 2);
          field.damage(enemy, weapon.damage, weapon);
        }
      }
      return bolt.length > 0;
    },
  }));
}

export const arc: WeaponKit = {
  rows: [
    {
      id: 'arc',
      name: msg('Chain lightning'),
      description: msg('Strikes the nearest enemy, and jumps on through the crowd.'),
      behaviour: 'chain',
      element: 'shock',
      roles: ['damage'],
      stats: { damage: 14, cooldown: 1.3, count: 4, area: 130, range: 300 },
      levels: [{ count: 2 }, { damage: 8, cooldown: -0.1 }, { count: 3, area: 20 }, { damage: 14, cooldown: -0.2 }],
    },
    {
      id: 'tempest',
      name: msg('Tempest'),
      description: msg('The lightning forks at every jump.'),
      behaviour: 'fork',
      element: 'shock',
      roles: ['damage'],
      evolves: { weapon: 'arc', passive: 'capacitor' },
      stats: { damage: 52, cooldown: 0.95, count: 10, area: 170, range: 340 },
      levels: [],
    },
  ],
  behaviours: [lightning('chain', 1), lightning('fork', 2)],
};
