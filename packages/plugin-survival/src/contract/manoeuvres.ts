import { atan2, cos, sin, TAU, ticksIn } from '@fourship/core/sim';
import type { Actor } from './actors.ts';
import { Act } from './events.ts';
import type { Field } from './field.ts';
import { Hazard, Mode } from './tables.ts';

// The parts that an enemy's `steer` is made of.

/**
 * True once in each period of the present mode, at a moment that differs from one enemy to the next. For a kind that
 * coasts, a period under 4 ticks counts as 4.
 */
export function isBeat({ timer, id, span = 1 }: Actor, period: number): boolean {
  return (timer + (id & 0xffff) * 37 + span - 1) % period < span;
}

/** 1 or −1, for life: the way that this enemy likes to turn. */
export function handedness({ id }: Actor): number {
  return (id & 2) - 1;
}

/** In radians. */
export function angleToTarget({ toX, toY }: Actor): number {
  return atan2(toY, toX);
}

/** Stays where it is. */
export function halt(actor: Actor): void {
  actor.moveX = actor.moveY = 0;
}

/** Looks along an angle, whichever way it moves. */
export function face(actor: Actor, angle: number): void {
  actor.heading = Math.round((angle * 256) / TAU) & 255;
  actor.keepsHeading = true;
}

/** Flies partly at the target and partly across the line to it. */
export function veer(actor: Actor, forward: number, aside: number): void {
  actor.moveX = actor.toX * forward - actor.toY * aside;
  actor.moveY = actor.toY * forward + actor.toX * aside;
}

/** Closes in to about this distance, and then drifts round the target. */
export function standOff(actor: Actor, distance: number): void {
  if (actor.distance <= distance) veer(actor, actor.distance < distance * 0.7 ? -0.6 : 0, handedness(actor) * 0.5);
}

/** Flies the way that it faces, at a multiple of its speed. */
export function flyAhead(actor: Actor, pace: number): void {
  const angle = (actor.heading * TAU) / 256;
  actor.moveX = cos(angle) * pace;
  actor.moveY = sin(angle) * pace;
  actor.keepsHeading = true;
}

/** Stops, and goes into the wind-up of a telegraphed attack. */
export function windUp(field: Field, actor: Actor): void {
  actor.mode = Mode.windingUp;
  halt(actor);
  field.announce(actor, Act.windUp);
}

/** A straight charge: its lane, and the seconds that the lane shows for, that the run takes, and of rest after it. */
export type Charge = Readonly<Record<'chargeLength' | 'chargeWarning' | 'chargeSeconds' | 'restSeconds', number>>;

/** Marks a lane at the target. `runCharge` does the rest. */
export function beginCharge(field: Field, actor: Actor, { chargeLength: length, chargeWarning }: Charge): void {
  const { x, y, toX, toY } = actor;
  const lane = { x, y, x2: x + toX * length, y2: y + toY * length, radius: field.radiusOf(actor.row) };
  if (!field.threaten(actor, { effect: Hazard.warning, ...lane, warning: chargeWarning })) return;
  face(actor, angleToTarget(actor));
  windUp(field, actor);
}

/** Waits out the telegraph, runs the lane, and gets its breath back. */
export function runCharge(field: Field, actor: Actor, charge: Charge): void {
  const { chargeLength, chargeWarning, chargeSeconds, restSeconds } = charge;
  flyAhead(actor, actor.mode === Mode.attacking ? chargeLength / chargeSeconds / Math.max(1, actor.kind.speed) : 0);
  if (actor.mode === Mode.windingUp && actor.timer >= ticksIn(chargeWarning)) {
    actor.mode = Mode.attacking;
    field.announce(actor, Act.charge);
  } else if (actor.mode === Mode.attacking && actor.timer >= ticksIn(chargeSeconds)) {
    actor.mode = Mode.recovering;
  } else if (actor.mode === Mode.recovering && actor.timer >= ticksIn(restSeconds)) {
    actor.mode = Mode.roaming;
  }
}
