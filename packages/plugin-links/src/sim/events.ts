import { defineEvent, type EventType } from '@fourship/core/sim';
import type { Field, Perk } from '@fourship/plugin-survival/contract';

/** What a link did. */
export const Spark = { cut: 0, blocked: 1, tripped: 2, focused: 3, slung: 4, boxed: 5 } as const;

/** A pilot's link did one of `Spark` at a place. */
export const sparked: EventType<Record<'x' | 'y' | 'pilot' | 'spark', number>> = defineEvent('links.sparked', {
  x: 0,
  y: 0,
  pilot: 0,
  spark: 0,
});

const MOST_LOGGED = 24;

/** Logs `sparked`, unless this tick has had its fill. */
export function logSpark({ context }: Field, { owner }: Perk, spark: number, x: number, y: number): void {
  const log = context.events(sparked);
  if (log.count >= MOST_LOGGED) return;
  const event = log.add();
  event.x = x | 0;
  event.y = y | 0;
  event.pilot = owner;
  event.spark = spark;
}
