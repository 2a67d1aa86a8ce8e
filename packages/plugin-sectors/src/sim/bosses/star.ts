import { cos, DT, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import { angleToTarget, Hazard, standOff, windUp, type EnemyBehaviour } from '@fourship/plugin-survival/contract';
import {
  enemy,
  haul,
  holdsStill,
  preyOf,
  spitFan,
  strikeAlong,
  strikeAt,
  type Bestiary,
} from '../enemies/manoeuvres.ts';
import { count, drift, extra, radians, seconds, times, units, warning } from '../param-kinds.ts';
import { beatOf, phaseOf, release, routineParams } from './routine.ts';

const PULSAR = {
  ...routineParams([120, 100, 80]),
  /** Two opposite beams sweep round in steps, through where the pilot is. */
  steps: count([5, 7, 9]),
  stepAngle: radians(0.24),
  stepDelay: seconds(0.2),
  reach: units(760),
  radius: units(15),
  warning: warning(0.9),
  power: times(1.8),
  ringShots: extra([6, 10, 14]),
  ringSpeed: units(170),
};

const pulsar: EnemyBehaviour = defineBehaviour('pulsar', PULSAR, (params) => ({
  steer(field, actor) {
    const [steps, shots] = [params.steps[phaseOf(actor)], params.ringShots[phaseOf(actor)]];
    if (holdsStill(actor, params.warning + steps * params.stepDelay) || beatOf(actor, params) < 0) return;
    const turn = field.random.pick([-1, 1]) * params.stepAngle;
    for (let step = 0; step < steps; step++) {
      const angle = angleToTarget(actor) + (step - (steps >> 1)) * turn;
      strikeAlong(field, actor, angle, params.reach, params, step * params.stepDelay);
      strikeAlong(field, actor, angle + TAU / 2, params.reach, params, step * params.stepDelay);
    }
    if (shots > 0) spitFan(field, actor, 0, shots, TAU / shots, params.ringSpeed);
    windUp(field, actor);
  },
}));

const PHOENIX = {
  ...routineParams([105, 90, 76]),
  standOff: units(230),
  /** Each wing throws a fan, to one side of the pilot. */
  feathers: count([5, 7, 9]),
  featherGap: radians(0.13),
  wingAngle: radians(0.62),
  featherSpeed: units(210),
  /** It draws a pilot in while it gathers itself, then flares, and leaves a ring of fires. */
  pull: drift(90),
  radius: units(250),
  warning: warning(1.7),
  power: times(2.5),
  fires: extra([0, 5, 8]),
  fireRadius: units(56),
  fireSeconds: seconds(5),
  young: extra([6, 8, 12]),
};

const phoenix: EnemyBehaviour = defineBehaviour('phoenix', PHOENIX, (params) => ({
  steer(field, actor) {
    if (holdsStill(actor, params.warning)) {
      const prey = actor.distance < params.range && preyOf(field, actor, params.range);
      if (prey) haul(field, actor, prey, params.pull * DT);
      return;
    }
    standOff(actor, params.standOff);
    const [beat, phase] = [beatOf(actor, params), phaseOf(actor)];
    if (beat < 0) return;
    if (beat < 3) {
      // The wings close a little with each beat.
      for (const wing of [-1, 1]) {
        const middle = angleToTarget(actor) + wing * params.wingAngle * (1 - beat / 4);
        spitFan(field, actor, middle, params.feathers[phase], params.featherGap, params.featherSpeed);
      }
      return;
    }
    strikeAt(field, actor, actor.x, actor.y, params);
    for (let fire = 0, all = params.fires[phase]; fire < all; fire++) {
      const [x, y] = [
        actor.x + cos((fire * TAU) / all) * params.radius,
        actor.y + sin((fire * TAU) / all) * params.radius,
      ];
      field.threaten(actor, {
        effect: Hazard.acid,
        x,
        y,
        radius: params.fireRadius,
        warning: params.warning,
        duration: params.fireSeconds,
        power: 1,
      });
    }
    release(field, actor, params.young[phase]);
    windUp(field, actor);
  },
}));

/** The star's two bosses. */
export const starBosses: Bestiary = {
  rows: [
    enemy('pulsar', msg('The Pulsar'), msg('Sweeps two beams round, like a lighthouse.'), {
      hp: 1500,
      speed: 88,
      radius: 52,
      damage: 12,
      xp: 150,
      phases: 3,
    }),
    enemy('phoenix', msg('The Phoenix'), msg('Closes its wings on you, then draws you in and flares.'), {
      hp: 2700,
      speed: 92,
      radius: 72,
      damage: 11,
      xp: 1000,
      spawns: 'cinder',
      phases: 3,
    }),
  ],
  behaviours: [pulsar, phoenix],
};
