import { cos, DT, hypot, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_GHOST, Trace } from '@fourship/plugin-survival/contract';
import { points, ticks, units } from '../param-kinds.ts';
import { angleTo, cutLine } from '../reach.ts';
import { launch, type Hooks, type WeaponKit } from './weapon-kit.ts';

const RADIUS = 13;

/** Several turrets stand `apart` from where the ship was. */
const TURRET = { shotTicks: ticks(30), apart: units(36) };

/** Several redoubts in reach repair no faster than one. */
const REDOUBT = { ...TURRET, repairReach: units(110), repairRate: points(1) };

function standing({ shotTicks, apart }: ParamsOf<typeof TURRET>): Hooks<'fire' | 'steer'> {
  return {
    fire(field, weapon, { x, y }) {
      if (field.nearest(x, y, weapon.range) < 0) return false;
      for (let turret = 0; turret < weapon.count; turret++) {
        const angle = (turret * TAU) / weapon.count;
        const far = weapon.count > 1 ? apart : 0;
        launch(field, weapon, { x: x + cos(angle) * far, y: y + sin(angle) * far }, angle, RADIUS, PIERCE_GHOST);
      }
      return true;
    },
    steer(field, weapon, shot) {
      const { x, y, vx, vy, age, id } = field.shots;
      if ((age[shot] + id[shot] * 7) % shotTicks !== 0) return;
      const target = field.nearest(x[shot], y[shot], weapon.range);
      if (target < 0) return;
      // A shot faces the way that it flies, so a turret turns by creeping at one unit a second.
      const angle = angleTo(field, x[shot], y[shot], target);
      vx[shot] = cos(angle);
      vy[shot] = sin(angle);
      const line = [x[shot], y[shot], field.enemies.x[target], field.enemies.y[target]] as const;
      cutLine(field, weapon, Trace.rail, line, weapon.area, weapon.damage);
    },
  };
}

export const turret: WeaponKit = {
  rows: [
    {
      id: 'gun-turret',
      name: msg('Turret'),
      description: msg('Sets down a turret, which holds its ground and picks off the nearest enemy.'),
      behaviour: 'turret',
      element: 'shock',
      form: 'missile',
      price: 250,
      roles: ['damage'],
      worksWith: ['anvil', 'corral'],
      stats: { damage: 12, cooldown: 4, count: 1, area: 6, range: 300, duration: 7 },
      levels: [{ damage: 8 }, { count: 1 }, { damage: 11, duration: 3 }, { damage: 9, range: 40 }],
    },
    {
      id: 'redoubt',
      name: msg('Redoubt'),
      description: msg('The turrets also repair any pilot who keeps close to one.'),
      behaviour: 'repairing-turret',
      element: 'shock',
      form: 'missile',
      roles: ['damage', 'support'],
      evolves: { weapon: 'gun-turret', passive: 'nanites' },
      stats: { damage: 76, cooldown: 3, count: 3, area: 10, range: 360, duration: 8 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('turret', TURRET, standing),
    defineBehaviour('repairing-turret', REDOUBT, (params) => ({
      ...standing(params),
      sustain(field, weapon) {
        const { count, x, y, owner, weapon: firedBy } = field.shots;
        for (const pilot of field.context.pilots.present) {
          for (let shot = 0; shot < count; shot++) {
            if (firedBy[shot] !== weapon.weapon || owner[shot] !== weapon.owner) continue;
            if (hypot(x[shot] - pilot.x, y[shot] - pilot.y) > params.repairReach) continue;
            field.heal(pilot, params.repairRate * DT);
            break;
          }
        }
      },
    })),
  ],
};
