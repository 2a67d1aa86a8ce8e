import { defineBehaviour, msg } from '@fourship/kit/sim';
import {
  Act,
  beginCharge,
  isBeat,
  Mode,
  runCharge,
  standOff,
  veer,
  windUp,
  type EnemyBehaviour,
} from '@fourship/plugin-survival/contract';
import { count, seconds, ticks, times, units, warning } from '../param-kinds.ts';
import { chargeParams, enemy, holdsStill, pace, strikeAt, type Bestiary } from './manoeuvres.ts';

const KRILL = { swayTicks: ticks(200), forward: times(0.85), sideways: times(0.9) };

const krill: EnemyBehaviour = defineBehaviour('krill', KRILL, ({ swayTicks, forward, sideways }) => ({
  coasts: true,
  steer({ context }, actor) {
    // By the run's clock and not its own, so that the whole shoal turns as one.
    const sway = Math.abs(((context.time % swayTicks) * 4) / swayTicks - 2) - 1;
    veer(actor, forward, sway * sideways);
  },
}));

const MEDUSA = { radius: units(120), warning: warning(1), power: times(1.5), restTicks: ticks(110) };

const medusa: EnemyBehaviour = defineBehaviour('medusa', MEDUSA, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (holdsStill(actor, params.warning) || actor.timer < params.restTicks || actor.distance > params.radius * 1.2)
      return;
    if (strikeAt(field, actor, actor.x, actor.y, params)) windUp(field, actor);
  },
}));

const ANGLER = {
  ...chargeParams(400, 0.6, 0.45, 1),
  lurkFrom: units(380),
  range: units(250),
  patienceTicks: ticks(420),
};

/** Its own mode, beside survival's four. */
const LURKING = 4;

const angler: EnemyBehaviour = defineBehaviour('angler', ANGLER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (actor.mode === Mode.roaming) {
      if (actor.distance < params.lurkFrom) actor.mode = LURKING;
    } else if (actor.mode !== LURKING) runCharge(field, actor, params);
    else if (actor.distance > params.lurkFrom * 1.3) actor.mode = Mode.roaming;
    else if (actor.distance < params.range || actor.timer >= params.patienceTicks) beginCharge(field, actor, params);
    else pace(actor, 0.01);
  },
}));

const EEL = {
  standOff: units(320),
  range: units(440),
  periodTicks: ticks(300),
  bolts: count(4),
  stride: units(105),
  delay: seconds(0.14),
  radius: units(42),
  warning: warning(0.8),
  power: times(1.4),
};

const eel: EnemyBehaviour = defineBehaviour('eel', EEL, (params) => ({
  coasts: true,
  steer(field, actor) {
    standOff(actor, params.standOff);
    if (actor.distance > params.range || !isBeat(actor, params.periodTicks)) return;
    for (let bolt = 0; bolt < params.bolts; bolt++) {
      const out = actor.distance + (bolt + 2 - params.bolts) * params.stride;
      strikeAt(field, actor, actor.x + actor.toX * out, actor.y + actor.toY * out, params, bolt * params.delay);
    }
    field.announce(actor, Act.shoot);
  },
}));

/** What swims in the gas. */
export const nebulaEnemies: Bestiary = {
  rows: [
    enemy('krill', msg('Krill'), msg('The whole shoal sways as one.'), {
      hp: 10,
      speed: 80,
      radius: 11,
      damage: 8,
      xp: 1,
    }),
    enemy('medusa', msg('Medusa'), msg('Drifts close, and stings all round itself.'), {
      hp: 30,
      speed: 70,
      radius: 18,
      damage: 8,
      xp: 3,
    }),
    enemy('angler', msg('Angler'), msg('Lies still until you come near, then lunges.'), {
      hp: 28,
      speed: 110,
      radius: 16,
      damage: 10,
      xp: 3,
    }),
    enemy('eel', msg('Eel'), msg('Walks a line of lightning towards you.'), {
      hp: 20,
      speed: 104,
      radius: 15,
      damage: 8,
      xp: 4,
    }),
  ],
  behaviours: [krill, medusa, angler, eel],
};
