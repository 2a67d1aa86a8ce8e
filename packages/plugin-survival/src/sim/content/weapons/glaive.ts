import { DT } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_ALL, SHIP_RADIUS, type WeaponBehaviour } from '../../../contract/index.ts';
import { byte, radians, share, times } from '../param-kinds.ts';
import { angleTo, fanned, toRadius, type WeaponKit } from './weapon-kit.ts';

const HOMEWARD = 1;

/** A disc flies `outward` of its range, and then turns `turn` of the way home on each tick. */
const THROW = { gap: radians(0.4), outward: times(0.85), turn: share(0.12) };
const GROWING = { ...THROW, mostGrowth: times(2.2), cutsToDouble: byte(40) };

/** Out to its range, then back to wherever its pilot now is. */
function boomerang({ gap, outward, turn }: ParamsOf<typeof THROW>): Pick<WeaponBehaviour, 'fire' | 'steer'> {
  return {
    fire(field, weapon, pilot) {
      const target = field.nearest(pilot.x, pilot.y, weapon.range);
      if (target < 0) return false;
      const aim = angleTo(field, pilot, target);
      for (let disc = 0; disc < weapon.count; disc++) {
        const shot = field.shoot(weapon, pilot.x, pilot.y, fanned(aim, disc, weapon.count, gap));
        if (shot < 0) break;
        field.shots.radius[shot] = toRadius(weapon.area);
        field.shots.pierce[shot] = PIERCE_ALL;
      }
      return true;
    },
    steer({ shots, context }, weapon, shot) {
      if (shots.age[shot] * DT * weapon.speed >= weapon.range * outward) shots.memory[shot] = HOMEWARD;
      if (shots.memory[shot] !== HOMEWARD) return;
      const pilot = context.pilots.slots[weapon.owner];
      const dx = pilot.x - shots.x[shot];
      const dy = pilot.y - shots.y[shot];
      const distance = Math.max(1, Math.sqrt(dx * dx + dy * dy));
      if (distance < SHIP_RADIUS * 2) shots.life[shot] = 0;
      shots.vx[shot] += ((dx / distance) * weapon.speed - shots.vx[shot]) * turn;
      shots.vy[shot] += ((dy / distance) * weapon.speed - shots.vy[shot]) * turn;
    },
  };
}

export const glaive: WeaponKit = {
  rows: [
    {
      id: 'glaive',
      name: msg('Glaive'),
      description: msg('A disc that cuts on its way out, and again on its way back.'),
      behaviour: 'boomerang',
      element: 'frost',
      roles: ['damage'],
      form: 'disc',
      price: 150,
      stats: { damage: 13, cooldown: 1.7, count: 1, area: 18, range: 330, speed: 480, duration: 3 },
      levels: [{ damage: 6, area: 3 }, { count: 1 }, { damage: 7, cooldown: -0.2 }, { damage: 8, area: 4 }],
    },
    {
      id: 'reaper',
      name: msg('Reaper'),
      description: msg('The disc grows wider and keener with every cut.'),
      behaviour: 'growing-boomerang',
      element: 'frost',
      roles: ['damage'],
      form: 'disc',
      evolves: { weapon: 'glaive', passive: 'scanner' },
      stats: { damage: 40, cooldown: 1.4, count: 2, area: 25, range: 370, speed: 500, duration: 3 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('boomerang', THROW, boomerang),
    defineBehaviour('growing-boomerang', GROWING, (params) => ({
      ...boomerang(params),
      hit({ shots }, weapon, shot) {
        if (shots.radius[shot] >= toRadius(weapon.area * params.mostGrowth)) return;
        shots.radius[shot]++;
        shots.damage[shot] += Math.ceil(weapon.damage / params.cutsToDouble);
      },
    })),
  ],
};
