import { FourshipError } from '../errors.ts';

/** Compares by code unit. `localeCompare` differs between machines. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** A copy, sorted by id. */
export function sortedById<T extends { readonly id: string }>(items: readonly T[]): T[] {
  return [...items].sort((a, b) => compareText(a.id, b.id));
}

/** Puts each item after everything that it waits for, and otherwise keeps their order. */
export function orderByNeeds<T extends { readonly id: string }>(
  items: readonly T[],
  waitsFor: (item: T, other: T) => boolean,
  describeCycle: (path: string) => string,
): T[] {
  const waiting = [...items];
  const blockerOf = (item: T): T | undefined => waiting.find((other) => waitsFor(item, other));
  const ordered: T[] = [];
  while (waiting.length > 0) {
    const ready = waiting.findIndex((item) => !blockerOf(item));
    if (ready < 0) throw new FourshipError(describeCycle(traceCycle(waiting[0], blockerOf)), { code: 'cycle' });
    ordered.push(...waiting.splice(ready, 1));
  }
  return ordered;
}

function traceCycle<T extends { readonly id: string }>(start: T, blockerOf: (item: T) => T | undefined): string {
  const path: T[] = [];
  let item = start;
  while (!path.includes(item)) {
    path.push(item);
    item = blockerOf(item) ?? item;
  }
  return [...path.slice(path.indexOf(item)), item].map(({ id }) => id).join(' → ');
}
