import { DT, isLive, ticksIn } from '@fourship/core/sim';
import { defineBehaviour, msg } from '@fourship/kit/sim';
import {
  Act,
  angleToTarget,
  face,
  flyAhead,
  Hazard,
  Mode,
  standOff,
  windUp,
  type EnemyBehaviour,
} from '../../../contract/index.ts';
import { count, radians, seconds, share, ticks, times, units, warning } from '../param-kinds.ts';
import { awaitTurn, rangedParams, spitFan, type EnemyKit } from './manoeuvres.ts';

const SPITTER = {
  ...rangedParams(300, 190),
  shots: count(1),
  eliteShots: count(5),
  gap: radians(0.22),
  shotSpeed: units(200),
};

const spitter: EnemyBehaviour = defineBehaviour('spit', SPITTER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (!awaitTurn(actor, params)) return;
    const shots = field.enemies.elite[actor.row] ? params.eliteShots : params.shots;
    spitFan(field, actor, shots, params.gap, params.shotSpeed);
    field.announce(actor, Act.shoot);
  },
}));

const WEAVER = {
  ...rangedParams(330, 330),
  scatter: units(70),
  radius: units(88),
  warning: warning(0.8),
  webSeconds: seconds(6),
};

const weaver: EnemyBehaviour = defineBehaviour('weave', WEAVER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (!awaitTurn(actor, params)) return;
    const { scatter, radius, webSeconds: duration } = params;
    const x = actor.x + actor.toX * actor.distance + field.random.between(-scatter, scatter);
    const y = actor.y + actor.toY * actor.distance + field.random.between(-scatter, scatter);
    const web = { effect: Hazard.web, x, y, radius, warning: params.warning, duration };
    if (field.threaten(actor, web)) field.announce(actor, Act.shoot);
  },
}));

const SNIPER = {
  ...rangedParams(400, 200),
  restTicks: ticks(120),
  reach: units(900),
  radius: units(10),
  warning: warning(1.1),
  power: times(2.5),
};

const sniper: EnemyBehaviour = defineBehaviour('snipe', SNIPER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (actor.mode === Mode.windingUp) {
      flyAhead(actor, 0);
      if (actor.timer >= ticksIn(params.warning)) actor.mode = Mode.roaming;
      return;
    }
    if (!awaitTurn(actor, params) || actor.timer < params.restTicks) return;
    const { x, y, toX, toY } = actor;
    const line = { x, y, x2: x + toX * params.reach, y2: y + toY * params.reach, radius: params.radius };
    if (!field.threaten(actor, { effect: Hazard.strike, ...line, warning: params.warning, power: params.power }))
      return;
    face(actor, angleToTarget(actor));
    windUp(field, actor);
  },
}));

const LEECH = { standOff: units(105), reach: units(150), healTicks: ticks(30), heal: share(0.1) };

const leech: EnemyBehaviour = defineBehaviour('drain', LEECH, ({ standOff: near, reach, healTicks, heal }) => ({
  steer(field, actor) {
    standOff(actor, near);
    if (actor.distance > reach) return;
    for (const pilot of field.context.pilots.present) {
      const dx = pilot.x - actor.x;
      const dy = pilot.y - actor.y;
      if (!isLive(pilot) || dx * dx + dy * dy > reach * reach) continue;
      field.harm(pilot, field.touchOf(actor.row) * DT, true, field.enemies.kind[actor.row]);
      field.announce(actor, Act.drain, pilot.x, pilot.y);
      if (actor.timer % healTicks === 0) field.mend(actor.row, heal);
      return;
    }
  },
}));

/** Enemies that do their harm from a distance. */
export const shooters: EnemyKit = {
  rows: [
    {
      id: 'spitter',
      name: msg('Spitter'),
      description: msg('Keeps its distance and fires slow shots.'),
      behaviour: 'spit',
      hp: 16,
      speed: 80,
      radius: 13,
      damage: 8,
      xp: 3,
    },
    {
      id: 'weaver',
      name: msg('Weaver'),
      description: msg('Throws webs that slow any ship in them.'),
      behaviour: 'weave',
      hp: 28,
      speed: 76,
      radius: 15,
      damage: 8,
      xp: 4,
    },
    {
      id: 'sniper',
      name: msg('Sniper'),
      description: msg('Draws a long line through you, then fires down it.'),
      behaviour: 'snipe',
      hp: 20,
      speed: 84,
      radius: 13,
      damage: 8,
      xp: 4,
    },
    {
      id: 'leech',
      name: msg('Leech'),
      description: msg('Drains any ship that it gets near, and heals as it feeds.'),
      behaviour: 'drain',
      hp: 26,
      speed: 150,
      radius: 12,
      damage: 4,
      xp: 3,
    },
  ],
  behaviours: [spitter, weaver, sniper, leech],
};
