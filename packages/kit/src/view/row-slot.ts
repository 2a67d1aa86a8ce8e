import { defineSlot, type Contribution, type Host } from '@fourship/core/sim';

/** Something that the view keeps for each content row, by the row's id. None of it is part of a run. */
export interface RowSlot<T> {
  readonly key: string;
  /** Gives rows theirs. */
  fill(byId: Readonly<Record<string, T>>): Contribution;
  /** Changes what another plugin gave. Two plugins may set one field only if one requires the other. */
  patch(id: string, patch: Partial<T>): Contribution;
  /** What this build has. */
  read(host: Host): ReadonlyMap<string, T>;
}

/** Declares a slot whose items are found, and patched, by a row's id. */
export function defineRowSlot<T extends object>(key: string): RowSlot<T> {
  const slot = defineSlot<T & { readonly id: string }>(key);
  return {
    key,
    fill: (byId) => slot.fill(...Object.entries(byId).map(([id, item]) => ({ ...item, id }))),
    patch: (row, patch) => ({ kind: 'edit', key, row, patch }),
    read: (host) => new Map(host.all(slot).map((item) => [item.id, item])),
  };
}
