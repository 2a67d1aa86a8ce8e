import { compareText, type TunableValues } from '@fourship/core/sim';
import type { Overlay } from './overlays.ts';

/** One override that differs. Undefined stands for no override. */
export interface Change {
  readonly key: string;
  readonly from: number | undefined;
  readonly to: number | undefined;
}

/** What differs between two sets of overrides, by key. */
export function changesBetween(before: TunableValues, after: TunableValues): Change[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => before[key] !== after[key])
    .sort(compareText)
    .map((key) => ({ key, from: before[key], to: after[key] }));
}

/** One overlay that differs. Undefined stands for none of that name. */
export interface OverlayChange {
  readonly name: string;
  readonly from: Overlay | undefined;
  readonly to: Overlay | undefined;
}

/** Whether two overlays give the same values to the same players, whenever they run. */
export function splitsAlike(one: Overlay, other: Overlay): boolean {
  return one.share === other.share && changesBetween(one.values, other.values).length === 0;
}

/** Whether nothing at all differs. */
export function isSameOverlay(one: Overlay | undefined, other: Overlay | undefined): boolean {
  if (!one || !other) return one === other;
  return splitsAlike(one, other) && one.from === other.from && one.until === other.until && one.note === other.note;
}

/** What differs between two revisions' overlays, by name. */
export function overlayChanges(before: readonly Overlay[] = [], after: readonly Overlay[] = []): OverlayChange[] {
  return [...new Set([...before, ...after].map(({ name }) => name))]
    .sort(compareText)
    .map((name) => {
      const [from, to] = [before, after].map((overlays) => overlays.find((overlay) => overlay.name === name));
      return { name, from, to };
    })
    .filter(({ from, to }) => !isSameOverlay(from, to));
}

/** The overrides after some changes. */
export function withChanges(values: TunableValues, changes: readonly Pick<Change, 'key' | 'to'>[]): TunableValues {
  const next = new Map(Object.entries(values));
  for (const { key, to } of changes) {
    if (to === undefined) next.delete(key);
    else next.set(key, to);
  }
  return Object.fromEntries(next);
}
