import { cos, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import {
  Act,
  angleToTarget,
  face,
  Hazard,
  standOff,
  windUp,
  type Actor,
  type EnemyBehaviour,
  type Field,
} from '@fourship/plugin-survival/contract';
import { enemy, holdsStill, strikeAlong, type Bestiary } from '../enemies/manoeuvres.ts';
import { count, extra, seconds, times, units, warning } from '../param-kinds.ts';
import { beatOf, phaseOf, release, routineParams } from './routine.ts';

const OVERSEER = {
  ...routineParams([130, 105, 85]),
  /** A cross of lasers, and then one between its arms. */
  arms: count([4, 4, 6]),
  secondDelay: seconds(0.7),
  reach: units(800),
  radius: units(16),
  warning: warning(0.95),
  power: times(2),
  young: extra([1, 2, 2]),
};

const overseer: EnemyBehaviour = defineBehaviour('overseer', OVERSEER, (params) => ({
  steer(field, actor) {
    if (holdsStill(actor, params.warning + params.secondDelay) || beatOf(actor, params) < 0) return;
    const [aim, arms] = [angleToTarget(actor), params.arms[phaseOf(actor)]];
    for (let arm = 0; arm < arms * 2; arm++) {
      strikeAlong(field, actor, aim + (arm * TAU) / arms / 2, params.reach, params, (arm % 2) * params.secondDelay);
    }
    if (field.random.below(2) === 0) release(field, actor, params.young[phaseOf(actor)]);
    face(actor, aim);
    windUp(field, actor);
  },
}));

const DREADNOUGHT = {
  ...routineParams([100, 86, 72]),
  standOff: units(260),
  /** A broadside is a wall of shots abreast. */
  guns: count([5, 7, 9]),
  gunGap: units(30),
  shotSpeed: units(200),
  /** A barrage is a lattice of lines over the pilot: this many each way. */
  lines: count([2, 3, 4]),
  lineGap: units(130),
  reach: units(330),
  radius: units(20),
  warning: warning(1.2),
  power: times(2),
  young: extra([4, 6, 8]),
};

type Dreadnought = ParamsOf<typeof DREADNOUGHT>;

function fireBroadside(field: Field, actor: Actor, { guns, gunGap, shotSpeed }: Dreadnought): void {
  const [aim, abreast] = [angleToTarget(actor), guns[phaseOf(actor)]];
  for (let gun = 0; gun < abreast; gun++) {
    const aside = (gun - (abreast - 1) / 2) * gunGap;
    const port = { ...actor, x: actor.x - sin(aim) * aside, y: actor.y + cos(aim) * aside };
    field.spit(port, aim, shotSpeed);
    field.spit(port, aim + TAU / 2, shotSpeed);
  }
  field.announce(actor, Act.shoot);
}

/** Each line is marked outwards from its middle, so that a wall cuts off only its end. */
function layBarrage(
  field: Field,
  actor: Actor,
  { lines, lineGap, reach, radius, warning: wait, power }: Dreadnought,
): void {
  const [atX, atY] = [actor.x + actor.toX * actor.distance, actor.y + actor.toY * actor.distance];
  const blow = { effect: Hazard.strike, radius, warning: wait, power };
  for (let line = 0, all = lines[phaseOf(actor)]; line < all; line++) {
    const aside = (line - (all >> 1)) * lineGap;
    for (const out of [-reach, reach]) {
      field.threaten(actor, { ...blow, x: atX + aside, y: atY, x2: atX + aside, y2: atY + out });
      field.threaten(actor, { ...blow, x: atX, y: atY + aside, x2: atX + out, y2: atY + aside });
    }
  }
}

const dreadnought: EnemyBehaviour = defineBehaviour('dreadnought', DREADNOUGHT, (params) => ({
  steer(field, actor) {
    standOff(actor, params.standOff);
    const beat = beatOf(actor, params);
    if (beat < 0) return;
    if (beat % 3 < 2) fireBroadside(field, actor, params);
    else layBarrage(field, actor, params);
    if (beat % 6 === 5) release(field, actor, params.young[phaseOf(actor)]);
  },
}));

/** The derelict's two bosses. */
export const derelictBosses: Bestiary = {
  rows: [
    enemy('overseer', msg('The Overseer'), msg('Fires a cross of lasers, then another between its arms.'), {
      hp: 1500,
      speed: 92,
      radius: 52,
      damage: 12,
      xp: 150,
      spawns: 'sentry',
      phases: 3,
    }),
    enemy('dreadnought', msg('The Dreadnought'), msg('Fires broadsides, and lays a lattice of fire over you.'), {
      hp: 2700,
      speed: 88,
      radius: 70,
      damage: 11,
      xp: 1000,
      spawns: 'rivet',
      phases: 3,
    }),
  ],
  behaviours: [overseer, dreadnought],
};
