import { cos, sin, TAU } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import { Act, Hazard, standOff, type Actor, type Field } from '../../../contract/index.ts';
import { release, spitFan, type EnemyKit } from '../enemies/manoeuvres.ts';
import { count, extra, radians, seconds, ticks, times, units, warning } from '../param-kinds.ts';
import { closeIn, PURSUIT } from './volleys.ts';

const PARAMS = {
  ...PURSUIT,
  standOff: units(250),
  /** By phase. */
  attackTicks: ticks([120, 100, 80]),
  webs: count(5),
  snareRadius: units(190),
  webRadius: units(90),
  webWarning: warning(0.9),
  webSeconds: seconds(5),
  sprayShots: count(7),
  sprayGap: radians(0.2),
  spraySpeed: units(220),
  young: extra(14),
  acidRadius: units(105),
  acidWarning: warning(0.9),
  acidSeconds: seconds(6),
  acidPower: times(0.6),
  stamps: count(5),
  stampGap: units(125),
  stampRadius: units(78),
  stampWarning: warning(0.7),
  stampDelay: seconds(0.12),
  stampPower: times(2),
};

type Attack = (field: Field, actor: Actor, params: ParamsOf<typeof PARAMS>) => void;

/** A ring of webs about the target, with one way out. */
const snare: Attack = (field, actor, { webs, snareRadius, webRadius: radius, webWarning, webSeconds }) => {
  const gap = field.random.next() * TAU;
  for (let web = 1; web <= webs; web++) {
    const x = actor.x + actor.toX * actor.distance + cos(gap + (web * TAU) / (webs + 1)) * snareRadius;
    const y = actor.y + actor.toY * actor.distance + sin(gap + (web * TAU) / (webs + 1)) * snareRadius;
    field.threaten(actor, { effect: Hazard.web, x, y, radius, warning: webWarning, duration: webSeconds });
  }
};

const spray: Attack = (field, actor, { sprayShots, sprayGap, spraySpeed }) =>
  spitFan(field, actor, sprayShots, sprayGap, spraySpeed);

const hatch: Attack = (field, actor, { young }) => {
  release(field, actor.row, actor.kind, young);
  field.announce(actor, Act.hatch);
};

/** A pool under every pilot. */
const acid: Attack = (field, actor, { acidRadius: radius, acidWarning, acidSeconds: duration, acidPower: power }) => {
  for (const { x, y } of field.context.pilots.live()) {
    field.threaten(actor, { effect: Hazard.acid, x, y, radius, warning: acidWarning, duration, power });
  }
};

/** Blows that land one after another, from the boss out through the target. */
const stamp: Attack = (field, actor, { stamps, stampGap, stampRadius, stampWarning, stampDelay, stampPower }) => {
  for (let step = 1; step <= stamps; step++) {
    const x = actor.x + actor.toX * step * stampGap;
    const y = actor.y + actor.toY * step * stampGap;
    const blow = { x, y, radius: stampRadius, warning: stampWarning + step * stampDelay, power: stampPower };
    field.threaten(actor, { effect: Hazard.strike, ...blow });
  }
};

const ATTACKS_BY_PHASE = [
  [snare, spray, hatch, spray],
  [snare, acid, spray, hatch, acid],
  [snare, stamp, acid, spray, stamp, hatch],
];

/** Takes its attacks in turn, with more of them in each phase. */
export const widow: EnemyKit = {
  rows: [
    {
      id: 'widow',
      name: msg('The Widow'),
      description: msg('Hems you in with webs and acid, and sets her young on you.'),
      behaviour: 'widow',
      hp: 2000,
      speed: 96,
      radius: 60,
      damage: 12,
      xp: 400,
      spawns: 'shard',
      phases: 3,
    },
  ],
  behaviours: [
    defineBehaviour('widow', PARAMS, (params) => ({
      steer(field, actor) {
        const phase = Math.min(actor.phase, 2);
        const period = params.attackTicks[phase];
        const attacks = ATTACKS_BY_PHASE[phase];
        standOff(actor, params.standOff);
        if (!closeIn(actor, params) || actor.timer % period !== period - 1) return;
        attacks[Math.floor(actor.timer / period) % attacks.length](field, actor, params);
        field.announce(actor, Act.shoot);
      },
    })),
  ],
};
