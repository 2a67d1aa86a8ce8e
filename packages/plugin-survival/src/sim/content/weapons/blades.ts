import { cos, DT, isLive, sin, TAU, TICKS_PER_SECOND, type Pilot } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import {
  HOSTILE_SHOT_RADIUS,
  hostileShots,
  PIERCE_ALL,
  type Armament,
  type Field,
  type WeaponBehaviour,
} from '../../../contract/index.ts';
import { byte, seconds, times } from '../param-kinds.ts';
import type { WeaponKit } from './weapon-kit.ts';

/** A blade's radius, and how many times as wide as the inner ring an outer one is. */
const PARAMS = { radius: byte(18), outerRing: times(1.55), chillSeconds: seconds(0.6) };

type Hooks = Required<Pick<WeaponBehaviour, 'fire' | 'steer' | 'hit'>>;

/** Puts a blade in its place, which follows from the time and from its number, kept in `memory`. */
function place(field: Field, weapon: Armament, shot: number, pilot: Pilot, outerRing: number): void {
  const { shots } = field;
  const outer = shots.memory[shot] >= weapon.count;
  const turn = (field.context.time * DT * weapon.speed) / 100 + (shots.memory[shot] * TAU) / weapon.count;
  const radius = weapon.area * (outer ? outerRing : 1);
  shots.x[shot] = pilot.x + cos(turn) * radius;
  shots.y[shot] = pilot.y + sin(turn) * (outer ? -radius : radius);
}

/** Each volley lasts until the next, so the ring never breaks, and it follows the weapon's numbers as they change. */
function orbiting(rings: number, { radius, outerRing, chillSeconds }: ParamsOf<typeof PARAMS>): Hooks {
  return {
    fire(field, weapon, pilot) {
      const { shots } = field;
      for (let shot = 0; shot < shots.count; shot++) {
        if (shots.owner[shot] === weapon.owner && shots.weapon[shot] === weapon.weapon) shots.life[shot] = 0;
      }
      for (let blade = 0; blade < weapon.count * rings; blade++) {
        const shot = field.shoot(weapon, 0, 0, 0);
        if (shot < 0) break;
        shots.memory[shot] = blade;
        shots.life[shot] = Math.ceil(weapon.cooldown * TICKS_PER_SECOND) + 1;
        shots.radius[shot] = radius;
        shots.pierce[shot] = PIERCE_ALL;
        shots.vx[shot] = 0;
        place(field, weapon, shot, pilot, outerRing);
      }
      return true;
    },
    steer(field, weapon, shot) {
      const pilot = field.context.pilots.slots[weapon.owner];
      if (isLive(pilot)) place(field, weapon, shot, pilot, outerRing);
      else field.shots.life[shot] = 0;
    },
    hit: (field, _weapon, _shot, enemy) => field.chill(enemy, chillSeconds),
  };
}

function cutHostileShots({ shots, context }: Field, shot: number): void {
  const hostile = context.state(hostileShots);
  const reach = shots.radius[shot] + HOSTILE_SHOT_RADIUS;
  for (let row = hostile.count - 1; row >= 0; row--) {
    const dx = hostile.x[row] - shots.x[shot];
    const dy = hostile.y[row] - shots.y[shot];
    if (dx * dx + dy * dy < reach * reach) hostile.remove(row);
  }
}

export const blades: WeaponKit = {
  rows: [
    {
      id: 'blades',
      name: msg('Orbit blades'),
      description: msg('Blades of ice circle the ship and chill what they cut.'),
      behaviour: 'orbit',
      element: 'frost',
      roles: ['damage', 'defence'],
      form: 'blade',
      stats: { damage: 14, cooldown: 4, count: 2, area: 84, speed: 340 },
      levels: [{ count: 1 }, { damage: 8, area: 8 }, { count: 1, speed: 50 }, { damage: 14, count: 1 }],
    },
    {
      id: 'glacier-halo',
      name: msg('Glacier halo'),
      description: msg('Two rings turn against each other and cut down hostile shots.'),
      behaviour: 'halo',
      element: 'frost',
      roles: ['damage', 'defence'],
      form: 'blade',
      evolves: { weapon: 'blades', passive: 'deflector' },
      stats: { damage: 36, cooldown: 4, count: 5, area: 92, speed: 390 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('orbit', PARAMS, (params) => orbiting(1, params)),
    defineBehaviour('halo', PARAMS, (params) => {
      const twoRings = orbiting(2, params);
      return {
        ...twoRings,
        steer(field, weapon, shot) {
          twoRings.steer(field, weapon, shot);
          cutHostileShots(field, shot);
        },
      };
    }),
  ],
};
