import type { EventType, TickContext } from '@fourship/core/sim';

/** This tick's first event of a type that is about the pilot in a slot. */
export function eventOf<E extends { pilot: number }>(
  context: TickContext,
  type: EventType<E>,
  slot: number,
): E | undefined {
  const log = context.events(type);
  for (let at = 0; at < log.count; at++) if (log.at(at).pilot === slot) return log.at(at);
  return undefined;
}

/** Whether the pilot in a slot is asking to move in this tick. */
export function isSteering(context: TickContext, slot: number): boolean {
  const { moveX, moveY } = context.input(slot);
  return moveX !== 0 || moveY !== 0;
}
