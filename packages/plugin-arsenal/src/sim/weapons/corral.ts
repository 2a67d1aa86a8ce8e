import { cos, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { PIERCE_GHOST, Trace, type Armament, type Field } from '@fourship/plugin-survival/contract';
import { ticks, units } from '../param-kinds.ts';
import { cutLine, stopHostileShots } from '../reach.ts';
import { launch, type Hooks, type WeaponKit } from './weapon-kit.ts';

const FENCE = { pulseTicks: ticks(14), width: units(10), push: units(14) };

/** The bearing of a fence's post from its middle. The first is at the top. */
export function postAngle(post: number, posts: number): number {
  return (post / posts - 0.25) * TAU;
}

function pulse(field: Field, weapon: Armament, shot: number, { width, push }: ParamsOf<typeof FENCE>): void {
  const x = field.shots.x[shot];
  const y = field.shots.y[shot];
  const { area, count: posts } = weapon;
  for (let post = 0; post < posts; post++) {
    const from = postAngle(post, posts);
    const to = postAngle(post + 1, posts);
    const side = [x + cos(from) * area, y + sin(from) * area, x + cos(to) * area, y + sin(to) * area] as const;
    const { rows, count } = cutLine(field, weapon, Trace.arc, side, width, weapon.damage);
    for (let at = 0; at < count; at++) field.push(rows[at], x, y, push);
  }
}

function fencing(params: ParamsOf<typeof FENCE>): Hooks<'fire' | 'steer'> {
  return {
    fire: (field, weapon, pilot) =>
      field.nearest(pilot.x, pilot.y, weapon.range) >= 0 && launch(field, weapon, pilot, 0, 8, PIERCE_GHOST) >= 0,
    steer(field, weapon, shot) {
      if (field.shots.age[shot] % params.pulseTicks === 0) pulse(field, weapon, shot, params);
    },
  };
}

export const corral: WeaponKit = {
  rows: [
    {
      id: 'corral',
      name: msg('Tesla fence'),
      description: msg('Plants a fence of lightning round where you are, which shocks and repels.'),
      behaviour: 'fence',
      element: 'shock',
      form: 'mine',
      price: 500,
      rarity: 'rare',
      roles: ['control', 'defence'],
      worksWith: ['anvil', 'gun-turret', 'frost'],
      stats: { damage: 5, cooldown: 4.5, count: 4, area: 150, range: 240, duration: 2.6 },
      levels: [{ damage: 2 }, { count: 1, duration: 0.4 }, { damage: 2, area: 15 }, { damage: 3, cooldown: -0.5 }],
    },
    {
      id: 'faraday-cage',
      name: msg('Faraday cage'),
      description: msg('No hostile shot gets inside the fence.'),
      behaviour: 'cage',
      element: 'shock',
      form: 'mine',
      roles: ['control', 'defence'],
      evolves: { weapon: 'corral', passive: 'catalyst' },
      stats: { damage: 29, cooldown: 4, count: 6, area: 175, range: 280, duration: 3.2 },
      levels: [],
    },
  ],
  behaviours: [
    defineBehaviour('fence', FENCE, fencing),
    defineBehaviour('cage', FENCE, (params) => {
      const fence = fencing(params);
      return {
        ...fence,
        steer(field, weapon, shot) {
          fence.steer(field, weapon, shot);
          stopHostileShots(field, { x: field.shots.x[shot], y: field.shots.y[shot] }, weapon.area);
        },
      };
    }),
  ],
};
