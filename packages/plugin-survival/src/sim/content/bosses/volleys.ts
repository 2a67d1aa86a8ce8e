import { TAU } from '@fourship/core/sim';
import { type ParamsOf } from '@fourship/kit/sim';
import { Act, type Actor, type Field } from '../../../contract/index.ts';
import { times, units } from '../param-kinds.ts';

/** Every boss's: it attacks from within `range`, and beyond that only hurries, at `catchUp` times its speed. */
export const PURSUIT = { range: units(620), catchUp: times(2.6) };

/** Hurries a boss that has been left behind. Returns whether it is near enough to attack. */
export function closeIn(actor: Actor, { range, catchUp }: ParamsOf<typeof PURSUIT>): boolean {
  if (actor.distance <= range) return true;
  actor.moveX *= catchUp;
  actor.moveY *= catchUp;
  return false;
}

export function spitRing(field: Field, actor: Actor, count: number, first: number, speed: number): void {
  for (let shot = 0; shot < count; shot++) field.spit(actor, first + (shot * TAU) / count, speed);
  field.announce(actor, Act.shoot);
}
