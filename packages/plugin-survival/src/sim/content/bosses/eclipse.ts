import { cos, sin, TAU, ticksIn } from '@fourship/core/sim';
import { Hazard, Mode, type Actor, type Field } from '../../../contract/index.ts';
import { angleToTarget, halt, standOff, windUp, type EnemyKit } from '../enemies/manoeuvres.ts';
import { closeIn, spitRing } from './volleys.ts';

/** By phase. */
const SPIRAL_ARMS = [3, 4, 5];
const LASERS = [4, 6, 8];

const SPIRAL_TICKS = ticksIn(5);
const TICKS_BETWEEN_SHOTS = 14;
const LASER_REACH = 1100;
const LASER_WARNING = 1;
const LASER_TICKS = ticksIn(2.2);

/** A star of lasers, one of them through the target. From the second phase another follows, in the gaps. */
function markLasers(field: Field, actor: Actor, phase: number): void {
  const { x, y } = actor;
  const lasers = LASERS[phase];
  for (let line = 0; line < lasers * 2; line += phase === 0 ? 2 : 1) {
    const angle = angleToTarget(actor) + (line * TAU) / lasers / 2;
    const x2 = x + cos(angle) * LASER_REACH;
    const y2 = y + sin(angle) * LASER_REACH;
    field.threaten(actor, {
      effect: Hazard.strike,
      x,
      y,
      x2,
      y2,
      radius: 22,
      warning: LASER_WARNING * (1 + (line % 2)),
      power: 2.2,
    });
  }
}

function markMeteors(field: Field, actor: Actor): void {
  for (const { x, y } of field.context.pilots.live()) {
    field.threaten(actor, { effect: Hazard.strike, x, y, radius: 95, warning: 1, power: 2 });
  }
}

/** Spirals of shots, then lasers. In its last phase meteors also fall on every pilot. */
export const eclipse: EnemyKit = {
  rows: [
    {
      id: 'eclipse',
      name: 'The Eclipse',
      description: 'Pours out spirals of shots, and cuts the field with lasers.',
      behaviour: 'eclipse',
      hp: 2700,
      speed: 90,
      radius: 72,
      damage: 11,
      xp: 1000,
      phases: 3,
    },
  ],
  behaviours: [
    {
      id: 'eclipse',
      steer(field, actor) {
        const phase = Math.min(actor.phase, 2);
        if (actor.mode === Mode.windingUp) {
          halt(actor);
          if (actor.timer >= LASER_TICKS) actor.mode = Mode.roaming;
          return;
        }
        standOff(actor, 240);
        if (!closeIn(actor)) return;
        if (actor.timer >= SPIRAL_TICKS) {
          markLasers(field, actor, phase);
          windUp(field, actor);
        } else if (actor.timer % TICKS_BETWEEN_SHOTS === 0) {
          spitRing(field, actor, SPIRAL_ARMS[phase], actor.timer * (phase === 1 ? -0.022 : 0.022), 175);
        }
        if (phase === 2 && actor.timer % 120 === 60) markMeteors(field, actor);
      },
    },
  ],
};
