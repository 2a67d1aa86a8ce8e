/** What a plugin puts in its `provides` list. Made by a slot's `fill` or a service's `provide`. */
export type Contribution =
  | { readonly kind: 'slot'; readonly key: string; readonly values: readonly unknown[] }
  | { readonly kind: 'service'; readonly key: string; readonly create: (host: Host) => unknown };

/** A list that any number of plugins add to. It is valid when empty. */
export interface Slot<T> {
  readonly key: string;
  fill(...values: readonly T[]): Contribution;
}

/** One value, made once, that an app or one plugin provides. */
export interface Service<T> {
  readonly key: string;
  /** Used when nobody provides the service. */
  readonly fallback?: T;
  provide(create: (host: Host) => T): Contribution;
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
  return { key, fill: (...values) => ({ kind: 'slot', key, values }) };
}

/** Declares a service. Without a `fallback`, asking for it when nobody provides it is an error. */
export function defineService<T>(key: string, fallback?: T): Service<T> {
  return { key, fallback, provide: (create) => ({ kind: 'service', key, create }) };
}
