import { compareText } from '../host/order.ts';

/** A named piece of a run's state. List it in the plugin's `state`, and core snapshots, restores and hashes it. */
export interface Slice<T = unknown> {
  readonly key: string;
  /** The plugin revision that added it. Older runs neither hash nor snapshot it. */
  readonly since?: number;
  /** The predicted phases may write it, as they may any per-pilot slice. */
  readonly predicted?: boolean;
  /** Makes one run's copy. Only core calls this. */
  createStore(run: { readonly seed: number; readonly revision: number }): Store<T>;
}

/** One run's copy of a slice, and its bytes. */
export interface Store<T = unknown> {
  readonly value: T;
  /** Names and types, so that a snapshot of another shape is refused. */
  readonly layout: string;
  byteLength(): number;
  save(bytes: Uint8Array, offset: number): void;
  /** How many bytes `load` would take from here, or NaN if they cannot be this slice. */
  measure(bytes: Uint8Array, offset: number): number;
  load(bytes: Uint8Array, offset: number): void;
  hash(): number;
  /** The name of a field that holds NaN or an infinity, if any does. */
  findNonFinite(): string | undefined;
  /** Puts one pilot's part back to its first values. Only per-pilot slices have this. */
  resetPilot?(slot: number): void;
}

/** When a slice, or some of its fields, came after revision 1. */
export interface SliceOptions<Field extends PropertyKey> {
  readonly since?: number;
  readonly fieldsSince?: Readonly<Partial<Record<Field, number>>>;
}

/** The fields that a run of this revision has. Sorted, so that reordering a declaration changes no stored hash. */
export function fieldsAt(revision: number, fields: object, { fieldsSince }: SliceOptions<string>): string[] {
  return Object.keys(fields)
    .filter((name) => (fieldsSince?.[name] ?? 1) <= revision)
    .sort(compareText);
}
