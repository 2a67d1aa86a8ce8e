import { FourshipError } from '../errors.ts';

/** Compares by code unit. `localeCompare` differs between machines. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Sorts so that each item follows everything that it waits for, and otherwise by id. */
export function orderById<T extends { readonly id: string }>(
  items: readonly T[],
  waitsFor: (item: T, other: T) => boolean,
  describeCycle: (path: string) => string,
): T[] {
  const waiting = [...items].sort((a, b) => compareText(a.id, b.id));
  const blockerOf = (item: T): T | undefined => waiting.find((other) => waitsFor(item, other));
  const ordered: T[] = [];
  while (waiting.length > 0) {
    const ready = waiting.findIndex((item) => !blockerOf(item));
    if (ready < 0) throw new FourshipError(describeCycle(traceCycle(waiting[0], blockerOf)));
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
