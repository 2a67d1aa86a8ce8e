import { Container } from 'inversify';
import { FourshipError } from '../errors.ts';
import { indexByKey, resolvePlugins, type PluginEntry } from './plugins.ts';
import type { Contribution, Host, Owned, Service, Slot } from './slots.ts';

/** A host, as the app or test that composed it holds it. */
export interface ComposedHost extends Host {
  /** Swaps a service. Whatever has already fetched the old one keeps it. */
  readonly rebind: <T>(service: Service<T>, value: T) => void;
  /** Makes every service now, so that a fault shows at start-up and nothing is resolved later. */
  readonly resolveAll: () => void;
}

const serviceId = (key: string): symbol => Symbol.for(`fourship.service.${key}`);
const slotId = (key: string): symbol => Symbol.for(`fourship.slot.${key}`);

/** Composes the plugins' services and slots, with the app's `own`, in an Inversify container. */
export function createHost(plugins: readonly PluginEntry[], own: readonly Contribution[] = []): ComposedHost {
  const entries: PluginEntry[] = [{ id: 'app', provides: own }, ...resolvePlugins(plugins)];
  const providers = indexByKey(
    entries,
    'service',
    ({ provides }) => provides?.filter(({ kind }) => kind === 'service'),
    ({ key }) => key,
  );
  const container = new Container({ defaultScope: 'Singleton' });
  const services = new Map<string, unknown>();
  const slots = new Map<string, { owned: Owned<unknown>[]; values: unknown[] }>();
  const making: string[] = [];

  function resolve(key: string, fallback?: unknown): unknown {
    if (!container.isBound(serviceId(key))) {
      if (fallback === undefined) {
        throw new FourshipError(`Nothing provides the service "${key}": add the plugin that does to this build.`);
      }
      services.set(key, fallback);
      return fallback;
    }
    if (making.includes(key)) {
      throw new FourshipError(
        `Services need each other in a cycle (${[...making, key].join(' → ')}): fetch one later.`,
      );
    }
    making.push(key);
    try {
      services.set(key, container.get(serviceId(key)));
    } finally {
      making.pop();
    }
    return services.get(key);
  }

  function itemsOf(key: string): { owned: Owned<unknown>[]; values: unknown[] } {
    let items = slots.get(key);
    if (!items) {
      const owned = container.getAll<Owned<unknown>[]>(slotId(key), { optional: true }).flat();
      slots.set(key, (items = { owned, values: owned.map(({ value }) => value) }));
    }
    return items;
  }

  const host: ComposedHost = {
    get: <T>({ key, fallback }: Service<T>) => (services.get(key) ?? resolve(key, fallback)) as T,
    all: <T>({ key }: Slot<T>) => itemsOf(key).values as T[],
    owned: <T>({ key }: Slot<T>) => itemsOf(key).owned as Owned<T>[],
    rebind({ key }, value) {
      if (container.isBound(serviceId(key))) container.unbind(serviceId(key));
      container.bind(serviceId(key)).toConstantValue(value);
      services.delete(key);
    },
    resolveAll() {
      for (const key of providers.keys()) if (!services.has(key)) resolve(key);
      for (const { provides = [] } of entries) for (const { kind, key } of provides) if (kind === 'slot') itemsOf(key);
    },
  };

  for (const { id, provides = [] } of entries) {
    for (const given of provides) {
      if (given.kind === 'service') container.bind(serviceId(given.key)).toResolvedValue(() => given.create(host));
      else container.bind(slotId(given.key)).toConstantValue(given.values.map((value) => ({ plugin: id, value })));
    }
  }
  return host;
}
