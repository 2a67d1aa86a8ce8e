/** What a plugin puts in its `provides` list. The methods of slots, services and content tables make these. */
export type Contribution =
  | { readonly kind: 'slot'; readonly key: string; readonly values: readonly unknown[]; readonly place?: Place }
  | { readonly kind: 'service' | 'replacement'; readonly key: string; readonly create: (host: Host) => unknown }
  | {
      readonly kind: 'wrapper';
      readonly key: string;
      readonly fallback: unknown;
      readonly wrap: (stock: never, host: Host) => unknown;
    }
  // With no `patch`, the row is removed.
  | { readonly kind: 'edit'; readonly key: string; readonly row: string; readonly patch?: object };

/** Where a plugin's items go in a slot, by other plugins' ids. Absent ones are ignored. */
export interface Place {
  readonly before?: readonly string[];
  readonly after?: readonly string[];
}

/** A list that any number of plugins add to. It is valid when empty. */
export interface Slot<T> {
  readonly key: string;
  fill(...values: readonly T[]): Contribution;
  /** Like `fill`, but before or after what other plugins give. */
  fillAt(place: Place, ...values: readonly T[]): Contribution;
}

/** One value, made once, that an app or one plugin provides. */
export interface Service<T> {
  readonly key: string;
  /** Used when nobody provides the service. */
  readonly fallback?: T;
  provide(create: (host: Host) => T): Contribution;
  /** Stands in for whoever provides it. Only one plugin in a build may. */
  replace(create: (host: Host) => T): Contribution;
  /** Makes it from what it would have been. Any number may, and a plugin wraps outside those that it requires. */
  wrap(wrap: (stock: T, host: Host) => T): Contribution;
}

/** An item of a slot, with the id of the plugin that gave it. */
export interface Owned<T> {
  readonly plugin: string;
  readonly value: T;
}

/** The composed services and slots of an app or a run. */
export interface Host {
  readonly get: <T>(service: Service<T>) => T;
  /** A slot's items, ordered by plugin and never by the plugin list. */
  readonly all: <T>(slot: Slot<T>) => readonly T[];
  readonly owned: <T>(slot: Slot<T>) => readonly Owned<T>[];
}

/** Heavy code that is fetched on first use: `() => import('./file.ts')`. */
export type Lazy<T> = () => Promise<{ readonly default: T }>;

/** Declares a slot. Slots are matched by `key`, so two copies of a package still agree. */
export function defineSlot<T>(key: string): Slot<T> {
  return {
    key,
    fill: (...values) => ({ kind: 'slot', key, values }),
    fillAt: (place, ...values) => ({ kind: 'slot', key, values, place }),
  };
}

/** Declares a service. Without a `fallback`, asking for it when nobody provides it is an error. */
export function defineService<T>(key: string, fallback?: T): Service<T> {
  return {
    key,
    fallback,
    provide: (create) => ({ kind: 'service', key, create }),
    replace: (create) => ({ kind: 'replacement', key, create }),
    wrap: (wrap) => ({ kind: 'wrapper', key, fallback, wrap }),
  };
}
