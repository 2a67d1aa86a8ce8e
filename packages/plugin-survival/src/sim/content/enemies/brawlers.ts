import { cos, sin, TAU, ticksIn, type Point } from '@fourship/core/sim';
import { defineBehaviour, msg, type ParamsOf } from '@fourship/kit/sim';
import {
  Act,
  angleToTarget,
  beginCharge,
  flyAhead,
  halt,
  Hazard,
  isBeat,
  Mode,
  runCharge,
  windUp,
  type Actor,
  type EnemyBehaviour,
  type Field,
} from '../../../contract/index.ts';
import { radians, share, ticks, times, units, warning } from '../param-kinds.ts';
import { chargeParams, type EnemyKit } from './manoeuvres.ts';

const RAM = { ...chargeParams(380, 0.75, 0.75), range: units(300), periodTicks: ticks(50) };

const ram: EnemyBehaviour = defineBehaviour('charge', RAM, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (actor.mode !== Mode.roaming) runCharge(field, actor, params);
    else if (actor.distance < params.range && isBeat(actor, params.periodTicks)) beginCharge(field, actor, params);
  },
}));

const BOMBER = { fuse: warning(0.85), radius: units(115), power: times(3) };

const bomber: EnemyBehaviour = defineBehaviour('fuse', BOMBER, ({ fuse, radius, power }) => ({
  coasts: true,
  steer(field, actor) {
    if (actor.mode === Mode.windingUp) {
      halt(actor);
      if (actor.timer >= ticksIn(fuse)) field.dismiss(actor.row);
    } else if (actor.distance < radius) {
      const blast = { effect: Hazard.strike, x: actor.x, y: actor.y, radius, warning: fuse, power };
      if (field.threaten(actor, blast)) windUp(field, actor);
    }
  },
}));

/** The shield covers about 65° to each side, and turns a 256th in `turnTicks`, so a ship can get round it. */
const AEGIS = { arcCosine: share(0.42), turnTicks: ticks(3) };

const aegis: EnemyBehaviour = defineBehaviour('shield', AEGIS, ({ arcCosine, turnTicks }) => ({
  coasts: true,
  steer(_field, actor) {
    const { toX, toY, timer, span = 1 } = actor;
    const turns = Math.ceil((timer + span) / turnTicks) - Math.ceil(timer / turnTicks);
    flyAhead(actor, 1);
    actor.heading += actor.moveX * toY - actor.moveY * toX > 0 ? turns : -turns;
    actor.moveX = toX;
    actor.moveY = toY;
  },
  blocks({ enemies }, enemy, pilot) {
    const facing = (enemies.heading[enemy] * TAU) / 256;
    const dx = pilot.x - enemies.x[enemy];
    const dy = pilot.y - enemies.y[enemy];
    return dx * cos(facing) + dy * sin(facing) > arcCosine * Math.sqrt(dx * dx + dy * dy);
  },
}));

const BLINKER = {
  leastRange: units(220),
  range: units(391),
  periodTicks: ticks(150),
  length: units(300),
  scatter: radians(0.3),
  radius: units(48),
  warning: warning(0.8),
  power: times(1.5),
};

/** Every blink is the same length along the heading, so the heading is all that it has to remember. */
function landing(field: Field, { row, x, y, heading }: Actor, length: number): Point {
  const angle = (heading * TAU) / 256;
  const spot = { x: x + cos(angle) * length, y: y + sin(angle) * length };
  if (!field.arena.open) field.arena.keepClear(spot, field.radiusOf(row));
  return spot;
}

function beginBlink(field: Field, actor: Actor, params: ParamsOf<typeof BLINKER>): void {
  const { scatter, radius, power } = params;
  actor.heading = Math.round(((angleToTarget(actor) + field.random.between(-scatter, scatter)) * 256) / TAU) & 255;
  actor.keepsHeading = true;
  const { x, y } = landing(field, actor, params.length);
  const arrival = { effect: Hazard.strike, x, y, radius, warning: params.warning, power };
  if (field.threaten(actor, arrival)) windUp(field, actor);
}

const blinker: EnemyBehaviour = defineBehaviour('blink', BLINKER, (params) => ({
  coasts: true,
  steer(field, actor) {
    if (actor.mode === Mode.roaming) {
      const inRange = actor.distance > params.leastRange && actor.distance < params.range;
      if (inRange && isBeat(actor, params.periodTicks)) beginBlink(field, actor, params);
      return;
    }
    flyAhead(actor, 0);
    if (actor.timer < ticksIn(params.warning)) return;
    const { x, y } = landing(field, actor, params.length);
    const { enemies } = field;
    field.announce(actor, Act.blink, x, y);
    enemies.x[actor.row] = enemies.prevX[actor.row] = x;
    enemies.y[actor.row] = enemies.prevY[actor.row] = y;
    actor.mode = Mode.roaming;
  },
}));

/** Enemies that come close to do something worse than touch. */
export const brawlers: EnemyKit = {
  rows: [
    {
      id: 'ram',
      name: msg('Ram'),
      description: msg('Marks a lane, then charges down it.'),
      behaviour: 'charge',
      hp: 34,
      speed: 66,
      radius: 16,
      damage: 11,
      xp: 3,
    },
    {
      id: 'bomber',
      name: msg('Bomber'),
      description: msg('Runs up and lights its fuse. Kill it first, or get clear.'),
      behaviour: 'fuse',
      hp: 22,
      speed: 122,
      radius: 13,
      damage: 8,
      xp: 3,
    },
    {
      id: 'aegis',
      name: msg('Aegis'),
      description: msg('Its shield blunts any pilot in front of it, and turns slowly.'),
      behaviour: 'shield',
      hp: 44,
      speed: 60,
      radius: 19,
      damage: 13,
      xp: 4,
    },
    {
      id: 'blinker',
      name: msg('Blinker'),
      description: msg('Marks a spot beside you, and arrives there with a bang.'),
      behaviour: 'blink',
      hp: 22,
      speed: 70,
      radius: 12,
      damage: 10,
      xp: 3,
    },
  ],
  behaviours: [ram, bomber, aegis, blinker],
};
