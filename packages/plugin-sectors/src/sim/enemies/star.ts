import { DT, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { angleToTarget, face, isBeat, standOff, windUp, type EnemyBehaviour } from '@fourship/plugin-survival/contract';
import { count, drift, ticks, times, units, warning } from '../param-kinds.ts';
import { enemy, ghostOf, haul, holdsStill, pace, preyOf, strikeAlong, strikeAt, type Bestiary } from './manoeuvres.ts';

const cinder: EnemyBehaviour = defineBehaviour(
  'cinder',
  { fallFrom: units(260), rush: times(0.7) },
  ({ fallFrom, rush }) => ({
    coasts: true,
    steer(_field, actor) {
      if (actor.distance < fallFrom) pace(actor, 1 + rush * (1 - actor.distance / fallFrom));
    },
  }),
);

const PRISM = {
  standOff: units(300),
  range: units(400),
  periodTicks: ticks(280),
  rays: count(3),
  reach: units(480),
  radius: units(9),
  warning: warning(1.1),
  power: times(1.8),
};

const prism: EnemyBehaviour = defineBehaviour('prism', PRISM, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (holdsStill(actor, params.warning)) return;
    standOff(actor, params.standOff);
    if (actor.distance > params.range || actor.timer < 1 || !isBeat(actor, params.periodTicks)) return;
    const aim = angleToTarget(actor);
    for (let ray = 0; ray < params.rays; ray++)
      strikeAlong(field, actor, aim + (ray * TAU) / params.rays, params.reach, params);
    face(actor, aim);
    windUp(field, actor);
  },
}));

const GRAVITON = {
  standOff: units(210),
  range: units(280),
  pull: drift(55),
  pullTicks: ticks(90),
  restTicks: ticks(150),
};

const graviton: EnemyBehaviour = defineBehaviour('graviton', GRAVITON, (params) => ({
  steer(field, actor) {
    standOff(actor, params.standOff);
    const beat = (actor.timer + (actor.id & 0xffff) * 37) % (params.pullTicks + params.restTicks);
    const prey = beat < params.pullTicks && actor.distance < params.range && preyOf(field, actor, params.range);
    if (prey) haul(field, actor, prey, params.pull * DT);
  },
}));

const dwarf: EnemyBehaviour = defineBehaviour(
  'dwarf',
  { radius: units(100), warning: warning(1.2), power: times(2) },
  (blow) => ({
    died(field, row, kind) {
      const ghost = ghostOf(field, row, kind);
      strikeAt(field, ghost, ghost.x, ghost.y, blow);
    },
  }),
);

/** What the star throws off. */
export const starEnemies: Bestiary = {
  rows: [
    enemy('cinder', msg('Cinder'), msg('Falls on you faster the nearer it gets.'), {
      hp: 10,
      speed: 64,
      radius: 11,
      damage: 8,
      xp: 1,
    }),
    enemy('prism', msg('Prism'), msg('Splits the light three ways, and one is at you.'), {
      hp: 20,
      speed: 82,
      radius: 14,
      damage: 8,
      xp: 4,
    }),
    enemy('graviton', msg('Graviton'), msg('Hauls your ship towards it.'), {
      hp: 22,
      speed: 112,
      radius: 14,
      damage: 8,
      xp: 3,
    }),
    enemy('dwarf', msg('Dwarf'), msg('Goes nova a moment after it dies.'), {
      hp: 32,
      speed: 62,
      radius: 17,
      damage: 9,
      xp: 4,
    }),
  ],
  behaviours: [cinder, prism, graviton, dwarf],
};
