import { cos, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import {
  angleToTarget,
  beginCharge,
  Hazard,
  Mode,
  runCharge,
  veer,
  type EnemyBehaviour,
} from '@fourship/plugin-survival/contract';
import { chargeParams, enemy, spitFan, strikeAt, type Bestiary } from '../enemies/manoeuvres.ts';
import { count, extra, seconds, ticks, times, units, warning } from '../param-kinds.ts';
import { beatOf, phaseOf, release, routineParams } from './routine.ts';

const LEVIATHAN = {
  ...routineParams([170, 125, 85]),
  ...chargeParams(760, 1, 1.1, 0.6),
  /** It circles its prey from here in, between dives. */
  circleFrom: units(340),
  /** A dive throws a shot to each side this often. */
  wakeTicks: ticks([11, 8, 6]),
  wakeSpeed: units(120),
  young: extra([0, 6, 10]),
};

const leviathan: EnemyBehaviour = defineBehaviour('leviathan', LEVIATHAN, (params) => ({
  steer(field, actor) {
    if (actor.mode === Mode.roaming) {
      if (actor.distance < params.circleFrom) veer(actor, 0.15, 1.3);
      if (beatOf(actor, params) >= 0) beginCharge(field, actor, params);
      return;
    }
    if (actor.mode === Mode.attacking && actor.timer % params.wakeTicks[phaseOf(actor)] === 0) {
      spitFan(field, actor, (actor.heading * TAU) / 256, 2, TAU / 2, params.wakeSpeed);
    }
    if (actor.mode === Mode.recovering && actor.timer === 0) release(field, actor, params.young[phaseOf(actor)]);
    runCharge(field, actor, params);
  },
}));

const TYPHOON = {
  ...routineParams([125, 108, 92]),
  /** Lightning walks a spiral inwards, and ends where the pilot was. */
  bolts: count([10, 14, 18]),
  spiralRadius: units(300),
  boltDelay: seconds(0.07),
  radius: units(58),
  warning: warning(0.8),
  power: times(2),
  /** A squall is streams of shots, each a string at different speeds. */
  streams: count([5, 6, 8]),
  streamShots: count(4),
  shotSpeed: units(120),
  calmRadius: units(120),
  calmSeconds: seconds(5),
  young: extra([1, 2, 3]),
};

const typhoon: EnemyBehaviour = defineBehaviour('typhoon', TYPHOON, (params) => ({
  steer(field, actor) {
    const [beat, phase] = [beatOf(actor, params), phaseOf(actor)];
    if (beat < 0) return;
    const [aim, x, y] = [
      angleToTarget(actor),
      actor.x + actor.toX * actor.distance,
      actor.y + actor.toY * actor.distance,
    ];
    if (beat % 2 === 0) {
      for (let bolt = 0, all = params.bolts[phase]; bolt < all; bolt++) {
        const out = (params.spiralRadius * (all - 1 - bolt)) / all;
        strikeAt(
          field,
          actor,
          x + cos(aim + bolt * 0.8) * out,
          y + sin(aim + bolt * 0.8) * out,
          params,
          bolt * params.boltDelay,
        );
      }
      return;
    }
    const streams = params.streams[phase];
    for (let shot = 0; shot < params.streamShots; shot++) {
      spitFan(field, actor, aim + shot * 0.07, streams, TAU / streams, params.shotSpeed * (1 + shot * 0.25));
    }
    if (beat % 4 !== 3) return;
    field.threaten(actor, {
      effect: Hazard.web,
      x,
      y,
      radius: params.calmRadius,
      warning: params.warning,
      duration: params.calmSeconds,
    });
    release(field, actor, params.young[phase]);
  },
}));

/** The nebula's two bosses. */
export const nebulaBosses: Bestiary = {
  rows: [
    enemy('leviathan', msg('The Leviathan'), msg('Circles, then dives, and its wake spreads to both sides.'), {
      hp: 1400,
      speed: 104,
      radius: 56,
      damage: 12,
      xp: 150,
      spawns: 'krill',
      phases: 3,
    }),
    enemy('typhoon', msg('The Typhoon'), msg('Winds a spiral of lightning in on you.'), {
      hp: 2700,
      speed: 82,
      radius: 72,
      damage: 11,
      xp: 1000,
      spawns: 'medusa',
      phases: 3,
    }),
  ],
  behaviours: [leviathan, typhoon],
};
