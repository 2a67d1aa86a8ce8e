import type { EventType, Run } from '@fourship/core/sim';

/** The events of one kind in the tick that has just been stepped. */
export function* eventsIn<E extends object>(run: Run, type: EventType<E>): Generator<Readonly<E>> {
  const log = run.events(type);
  for (let index = 0; index < log.count; index++) yield log.at(index);
}
