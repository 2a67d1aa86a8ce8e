import { DT, isLive, ticksIn } from '@fourship/core/sim';
import { Act, Hazard, Mode, type EnemyBehaviour } from '../../../contract/index.ts';
import {
  angleToTarget,
  ATTACK_RANGE,
  faceTarget,
  flyAhead,
  isBeat,
  standOff,
  windUp,
  type EnemyKit,
} from './manoeuvres.ts';

const spitter: EnemyBehaviour = {
  id: 'spit',
  steer(field, actor) {
    standOff(actor, 300);
    if (actor.distance > ATTACK_RANGE || !isBeat(actor, 190)) return;
    const spread = field.enemies.elite[actor.row] * 2;
    for (let shot = -spread; shot <= spread; shot++) field.spit(actor, angleToTarget(actor) + shot * 0.22, 200);
    field.announce(actor, Act.shoot);
  },
};

const weaver: EnemyBehaviour = {
  id: 'weave',
  steer(field, actor) {
    standOff(actor, 330);
    if (actor.distance > ATTACK_RANGE || !isBeat(actor, 330)) return;
    const x = actor.x + actor.toX * actor.distance + field.random.between(-70, 70);
    const y = actor.y + actor.toY * actor.distance + field.random.between(-70, 70);
    if (field.threaten(actor, { effect: Hazard.web, x, y, radius: 88, warning: 0.8, duration: 6 }))
      field.announce(actor, Act.shoot);
  },
};

const AIM_SECONDS = 1.1;
const SNIPER_REACH = 900;

const sniper: EnemyBehaviour = {
  id: 'snipe',
  steer(field, actor) {
    if (actor.mode === Mode.windingUp) {
      flyAhead(actor, 0);
      if (actor.timer >= ticksIn(AIM_SECONDS)) actor.mode = Mode.roaming;
      return;
    }
    standOff(actor, 400);
    if (actor.distance > ATTACK_RANGE || actor.timer < 120 || !isBeat(actor, 200)) return;
    const { x, y, toX, toY } = actor;
    const line = { x, y, x2: x + toX * SNIPER_REACH, y2: y + toY * SNIPER_REACH, radius: 10 };
    if (!field.threaten(actor, { effect: Hazard.strike, ...line, warning: AIM_SECONDS, power: 2.5 })) return;
    faceTarget(actor);
    windUp(field, actor);
  },
};

const DRAIN_REACH = 150;

const leech: EnemyBehaviour = {
  id: 'drain',
  steer(field, actor) {
    standOff(actor, DRAIN_REACH * 0.7);
    if (actor.distance > DRAIN_REACH) return;
    for (const pilot of field.context.pilots.present) {
      const dx = pilot.x - actor.x;
      const dy = pilot.y - actor.y;
      if (!isLive(pilot) || dx * dx + dy * dy > DRAIN_REACH * DRAIN_REACH) continue;
      field.harm(pilot, field.touchOf(actor.row) * DT, true);
      field.announce(actor, Act.drain, pilot.x, pilot.y);
      if (actor.timer % 30 === 0) field.mend(actor.row, 0.1);
      return;
    }
  },
};

/** Enemies that do their harm from a distance. */
export const shooters: EnemyKit = {
  rows: [
    {
      id: 'spitter',
      name: 'Spitter',
      description: 'Keeps its distance and fires slow shots.',
      behaviour: 'spit',
      hp: 16,
      speed: 80,
      radius: 13,
      damage: 8,
      xp: 3,
    },
    {
      id: 'weaver',
      name: 'Weaver',
      description: 'Throws webs that slow any ship in them.',
      behaviour: 'weave',
      hp: 28,
      speed: 76,
      radius: 15,
      damage: 8,
      xp: 4,
    },
    {
      id: 'sniper',
      name: 'Sniper',
      description: 'Draws a long line through you, then fires down it.',
      behaviour: 'snipe',
      hp: 20,
      speed: 84,
      radius: 13,
      damage: 8,
      xp: 4,
    },
    {
      id: 'leech',
      name: 'Leech',
      description: 'Drains any ship that it gets near, and heals as it feeds.',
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
