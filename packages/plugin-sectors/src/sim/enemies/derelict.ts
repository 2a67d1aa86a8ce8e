import { atan2, cos, sin, TAU, ticksIn, type Point } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import {
  Act,
  angleToTarget,
  face,
  handedness,
  Hazard,
  isBeat,
  Mode,
  veer,
  windUp,
  type Actor,
  type EnemyBehaviour,
  type Field,
} from '@fourship/plugin-survival/contract';
import { count, seconds, ticks, times, units, warning } from '../param-kinds.ts';
import { enemy, holdsStill, pace, preyOf, spitFan, strikeAt, type Bestiary } from './manoeuvres.ts';

const rivet: EnemyBehaviour = defineBehaviour('rivet', { strideTicks: ticks(56) }, ({ strideTicks }) => ({
  coasts: true,
  steer(_field, actor) {
    const { toX, toY } = actor;
    // It gives each axis its share of a stride, so the steps add up to the way that it wants.
    const part = (actor.timer + (actor.id & 0xffff) * 11) % (strideTicks | 0);
    // Sums stand in for branches, which across a horde would go wrong half of the time.
    const level = +(part * (Math.abs(toX) + Math.abs(toY)) < strideTicks * Math.abs(toX));
    actor.moveX = level * (+(toX > 0) - +(toX < 0));
    actor.moveY = (1 - level) * (+(toY > 0) - +(toY < 0));
  },
}));

const SENTRY = {
  range: units(380),
  periodTicks: ticks(200),
  shots: count(3),
  gapTicks: ticks(9),
  shotSpeed: units(230),
};

const sentry: EnemyBehaviour = defineBehaviour(
  'sentry',
  SENTRY,
  ({ range, periodTicks, shots, gapTicks, shotSpeed }) => ({
    steer(field, actor) {
      if (actor.distance > range) return;
      pace(actor, 0);
      face(actor, angleToTarget(actor));
      const beat = (actor.timer + (actor.id & 0xffff) * 37) % periodTicks;
      if (beat % gapTicks === 0 && beat < shots * gapTicks)
        spitFan(field, actor, angleToTarget(actor), 1, 0, shotSpeed);
    },
  }),
);

const WELDER = {
  range: units(260),
  periodTicks: ticks(34),
  radius: units(30),
  slagSeconds: seconds(3),
  power: times(1.5),
};

const welder: EnemyBehaviour = defineBehaviour(
  'welder',
  WELDER,
  ({ range, periodTicks, radius, slagSeconds, power }) => ({
    coasts: true,
    steer(field, actor) {
      if (actor.distance > range) return;
      veer(actor, 0.3, handedness(actor) * 0.95);
      if (!isBeat(actor, periodTicks)) return;
      field.threaten(actor, {
        effect: Hazard.acid,
        x: actor.x,
        y: actor.y,
        radius,
        warning: 0.6,
        duration: slagSeconds,
        power,
      });
    },
  }),
);

const BREACHER = {
  length: units(230),
  range: units(340),
  periodTicks: ticks(40),
  radius: units(60),
  warning: warning(1),
  power: times(1.5),
};

/** Every breach is the same length along the heading, so the heading is all that it has to remember. */
function farSide(field: Field, { row, x, y, heading }: Actor, length: number): Point {
  const spot = { x: x + cos((heading * TAU) / 256) * length, y: y + sin((heading * TAU) / 256) * length };
  field.arena.keepClear(spot, field.radiusOf(row));
  return spot;
}

const breacher: EnemyBehaviour = defineBehaviour('breacher', BREACHER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (holdsStill(actor, params.warning)) {
      if (actor.timer < ticksIn(params.warning)) return;
      const { x, y } = farSide(field, actor, params.length);
      field.announce(actor, Act.blink, x, y);
      field.enemies.x[actor.row] = field.enemies.prevX[actor.row] = x;
      field.enemies.y[actor.row] = field.enemies.prevY[actor.row] = y;
      return;
    }
    const prey = actor.mode === Mode.roaming && isBeat(actor, params.periodTicks) && preyOf(field, actor, params.range);
    if (!prey || field.arena.reach(actor.x, actor.y, prey.x, prey.y) === 1) return;
    face(actor, atan2(prey.y - actor.y, prey.x - actor.x));
    const { x, y } = farSide(field, actor, params.length);
    if (strikeAt(field, actor, x, y, params)) windUp(field, actor);
  },
}));

/** The machines that still keep the wreck. */
export const derelictEnemies: Bestiary = {
  rows: [
    enemy('rivet', msg('Rivet'), msg('Marches in straight lines and square turns.'), {
      hp: 10,
      speed: 76,
      radius: 11,
      damage: 8,
      xp: 1,
    }),
    enemy('sentry', msg('Sentry'), msg('Digs in when it sees you, and fires in bursts.'), {
      hp: 22,
      speed: 84,
      radius: 14,
      damage: 7,
      xp: 3,
    }),
    enemy('welder', msg('Welder'), msg('Circles you, and leaves a trail of burning slag.'), {
      hp: 20,
      speed: 126,
      radius: 13,
      damage: 8,
      xp: 3,
    }),
    enemy('breacher', msg('Breacher'), msg('Comes through the wall that you are behind.'), {
      hp: 30,
      speed: 86,
      radius: 16,
      damage: 10,
      xp: 3,
    }),
  ],
  behaviours: [rivet, sentry, welder, breacher],
};
