import { TAU } from '@fourship/core/sim';
import { Act, type Actor, type Field } from '../../../contract/index.ts';

/** A boss attacks from farther than the rest, and beyond this only hurries to catch up. */
const BOSS_RANGE = 620;
const CATCH_UP_PACE = 2.6;

/** Hurries a boss that has been left behind. Returns whether it is near enough to attack. */
export function closeIn(actor: Actor): boolean {
  if (actor.distance <= BOSS_RANGE) return true;
  actor.moveX *= CATCH_UP_PACE;
  actor.moveY *= CATCH_UP_PACE;
  return false;
}

export function spitRing(field: Field, actor: Actor, count: number, first: number, speed: number): void {
  for (let shot = 0; shot < count; shot++) field.spit(actor, first + (shot * TAU) / count, speed);
  field.announce(actor, Act.shoot);
}
