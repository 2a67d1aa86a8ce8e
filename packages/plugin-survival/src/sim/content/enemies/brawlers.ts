import { cos, sin, TAU, ticksIn } from '@fourship/core/sim';
import { Act, Hazard, Mode, type Actor, type EnemyBehaviour, type Field } from '../../../contract/index.ts';
import {
  angleToTarget,
  ATTACK_RANGE,
  beginCharge,
  flyAhead,
  halt,
  isBeat,
  runCharge,
  windUp,
  type Charge,
  type EnemyKit,
} from './manoeuvres.ts';

const RAM_CHARGE: Charge = { length: 380, warning: 0.75, duration: 0.75 };

const ram: EnemyBehaviour = {
  id: 'charge',
  steer(field, actor) {
    if (actor.mode !== Mode.roaming) runCharge(field, actor, RAM_CHARGE);
    else if (actor.distance < 300 && isBeat(actor, 50)) beginCharge(field, actor, RAM_CHARGE);
  },
};

const FUSE_SECONDS = 0.85;
const BOMB_RADIUS = 115;

const bomber: EnemyBehaviour = {
  id: 'fuse',
  steer(field, actor) {
    if (actor.mode === Mode.windingUp) {
      halt(actor);
      if (actor.timer >= ticksIn(FUSE_SECONDS)) field.dismiss(actor.row);
    } else if (actor.distance < BOMB_RADIUS) {
      const blast = {
        effect: Hazard.strike,
        x: actor.x,
        y: actor.y,
        radius: BOMB_RADIUS,
        warning: FUSE_SECONDS,
        power: 3,
      };
      if (field.threaten(actor, blast)) windUp(field, actor);
    }
  },
};

/** The shield covers this much to each side of the heading, as a cosine: about 65°. */
const SHIELD_ARC = 0.42;

/** It turns one step in this many ticks, so a ship can get round it. */
const SHIELD_TURN_TICKS = 3;

const aegis: EnemyBehaviour = {
  id: 'shield',
  steer(_field, actor) {
    const { toX, toY } = actor;
    flyAhead(actor, 1);
    if (actor.timer % SHIELD_TURN_TICKS === 0) actor.heading += actor.moveX * toY - actor.moveY * toX > 0 ? 1 : -1;
    actor.moveX = toX;
    actor.moveY = toY;
  },
  blocks({ enemies }, enemy, pilot) {
    const facing = (enemies.heading[enemy] * TAU) / 256;
    const dx = pilot.x - enemies.x[enemy];
    const dy = pilot.y - enemies.y[enemy];
    return dx * cos(facing) + dy * sin(facing) > SHIELD_ARC * Math.sqrt(dx * dx + dy * dy);
  },
};

const BLINK_WARNING = 0.8;
const BLINK_LENGTH = 300;

/** Every blink is the same length along the heading, so the heading is all that it has to remember. */
function landing({ x, y, heading }: Actor): { x: number; y: number } {
  const angle = (heading * TAU) / 256;
  return { x: x + cos(angle) * BLINK_LENGTH, y: y + sin(angle) * BLINK_LENGTH };
}

function beginBlink(field: Field, actor: Actor): void {
  actor.heading = Math.round(((angleToTarget(actor) + field.random.between(-0.3, 0.3)) * 256) / TAU) & 255;
  actor.keepsHeading = true;
  const { x, y } = landing(actor);
  if (field.threaten(actor, { effect: Hazard.strike, x, y, radius: 48, warning: BLINK_WARNING, power: 1.5 }))
    windUp(field, actor);
}

const blinker: EnemyBehaviour = {
  id: 'blink',
  steer(field, actor) {
    if (actor.mode === Mode.roaming) {
      if (actor.distance > 220 && actor.distance < ATTACK_RANGE * 0.85 && isBeat(actor, 150)) beginBlink(field, actor);
      return;
    }
    flyAhead(actor, 0);
    if (actor.timer < ticksIn(BLINK_WARNING)) return;
    const { x, y } = landing(actor);
    const { enemies } = field;
    field.announce(actor, Act.blink, x, y);
    enemies.x[actor.row] = enemies.prevX[actor.row] = x;
    enemies.y[actor.row] = enemies.prevY[actor.row] = y;
    actor.mode = Mode.roaming;
  },
};

/** Enemies that come close to do something worse than touch. */
export const brawlers: EnemyKit = {
  rows: [
    {
      id: 'ram',
      name: 'Ram',
      description: 'Marks a lane, then charges down it.',
      behaviour: 'charge',
      hp: 34,
      speed: 66,
      radius: 16,
      damage: 11,
      xp: 3,
    },
    {
      id: 'bomber',
      name: 'Bomber',
      description: 'Runs up and lights its fuse. Kill it first, or get clear.',
      behaviour: 'fuse',
      hp: 22,
      speed: 122,
      radius: 13,
      damage: 8,
      xp: 3,
    },
    {
      id: 'aegis',
      name: 'Aegis',
      description: 'Its shield blunts any pilot in front of it, and turns slowly.',
      behaviour: 'shield',
      hp: 44,
      speed: 60,
      radius: 19,
      damage: 13,
      xp: 4,
    },
    {
      id: 'blinker',
      name: 'Blinker',
      description: 'Marks a spot beside you, and arrives there with a bang.',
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
