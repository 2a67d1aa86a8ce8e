import { defineSlot, type Slot } from './host/slots.ts';
import type { Run, TickContext } from './run/context.ts';

/** Something that is true between any two ticks. It returns what is wrong, if anything is. */
export type Invariant = (context: TickContext) => string | undefined;

/** What a soak checks. */
export const invariants: Slot<Invariant> = defineSlot('invariants');

/** Every invariant that the run now breaks, and every field of state that is not a finite number. */
export function findViolations(run: Run): string[] {
  const broken = run.all(invariants).flatMap((check) => check(run) ?? []);
  return [...run.findNonFinite().map((field) => `${field} is not a finite number`), ...broken];
}

/** `findViolations` costs several ticks, so this calls it only four times a second, and on a run's last tick. */
export function spotViolations(run: Run, isLast: boolean): string[] {
  return isLast || run.tick % 15 === 0 ? findViolations(run) : [];
}
