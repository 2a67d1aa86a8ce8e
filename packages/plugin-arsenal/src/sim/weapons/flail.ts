import { clamp, DT, hypot, isLive, TAU, ticksIn } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_ALL } from '@fourship/plugin-survival/contract';
import { share, ticks, times, units } from '../param-kinds.ts';
import { launch, type Hooks, type WeaponKit } from './weapon-kit.ts';

/** A head does its damage at the weapon's `speed`, and from `least` to `most` times that as it slows and quickens. */
const CHAIN = { spring: times(7), keep: share(0.997), least: times(0.3), most: times(2), push: units(16) };

/** At over the weapon's `speed`, a hit bursts, but at most once in `burstTicks`. */
const COMET = { ...CHAIN, burstRadius: units(85), burstTicks: ticks(20) };

/** Each further head has a stiffer chain, so that they swing apart. */
const STIFFER = 0.45;

function swinging({ spring, keep, least, most, push }: ParamsOf<typeof CHAIN>): Hooks<'fire' | 'steer' | 'hit'> {
  return {
    /** Keeps the heads that there are, and makes up any that are missing. `memory` is a head's number. */
    fire(field, weapon, pilot) {
      const { shots } = field;
      const life = ticksIn(weapon.cooldown) * 2 + 2;
      let held = 0;
      for (let shot = 0; shot < shots.count; shot++) {
        if (shots.owner[shot] !== weapon.owner || shots.weapon[shot] !== weapon.weapon) continue;
        shots.life[shot] = held < weapon.count ? life : 0;
        shots.age[shot] = 0;
        shots.memory[shot] = held++;
      }
      for (let head = held; head < weapon.count; head++) {
        const shot = launch(field, weapon, pilot, (head * TAU) / weapon.count, weapon.area, PIERCE_ALL);
        if (shot < 0) break;
        shots.life[shot] = life;
        shots.memory[shot] = head;
      }
      return true;
    },
    steer({ shots, context }, weapon, shot) {
      const pilot = context.pilots.slots[weapon.owner];
      if (!isLive(pilot)) shots.life[shot] = 0;
      const pull = spring * (1 + shots.memory[shot] * STIFFER) * DT;
      shots.vx[shot] = shots.vx[shot] * keep + (pilot.x - shots.x[shot]) * pull;
      shots.vy[shot] = shots.vy[shot] * keep + (pilot.y - shots.y[shot]) * pull;
      shots.radius[shot] = Math.min(255, weapon.area);
      const pace = hypot(shots.vx[shot], shots.vy[shot]) / Math.max(1, weapon.speed);
      shots.damage[shot] = Math.ceil(weapon.damage * clamp(pace, least, most));
    },
    hit: (field, _weapon, shot, enemy) => field.push(enemy, field.shots.x[shot], field.shots.y[shot], push),
  };
}

export const flail: WeaponKit = {
  rows: [
    {
      id: 'flail',
      name: msg('Flail'),
      description: msg('A ball of ice on a chain, swung by how you fly. The faster it goes, the harder it hits.'),
      behaviour: 'flail',
      element: 'frost',
      form: 'disc',
      roles: ['damage', 'mobility'],
      worksWith: ['thrusters', 'wisp', 'taurus'],
      stats: { damage: 20, cooldown: 1, count: 1, area: 26, speed: 300 },
      levels: [{ damage: 5, area: 1 }, { count: 1 }, { damage: 5, area: 1 }, { damage: 5, area: 2 }],
    },
    {
      id: 'morning-star',
      name: msg('Morning star'),
      description: msg('At full swing, the ball lands with a blast.'),
      behaviour: 'bursting-flail',
      element: 'frost',
      form: 'disc',
      roles: ['damage', 'mobility'],
      evolves: { weapon: 'flail', passive: 'thrusters' },
      stats: { damage: 58, cooldown: 1, count: 2, area: 35, speed: 300 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('flail', CHAIN, swinging),
    defineBehaviour('bursting-flail', COMET, (params) => ({
      ...swinging(params),
      // A burst starts the head's `age` again, which is how long it has been quiet.
      hit(field, weapon, shot) {
        const { x, y, damage, age } = field.shots;
        if (damage[shot] < weapon.damage || age[shot] < params.burstTicks) return;
        age[shot] = 0;
        field.blast(x[shot], y[shot], params.burstRadius, weapon.damage, weapon, params.push);
      },
    })),
  ],
};
