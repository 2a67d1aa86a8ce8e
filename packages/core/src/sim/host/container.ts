import { Container } from 'inversify';
import { FourshipError } from '../errors.ts';
import { gatherSlot, type Given } from './gather-slot.ts';
import { indexByKey, resolvePlugins, type PluginEntry } from './plugins.ts';
import type { Contribution, Host, Owned, Service, Slot } from './slots.ts';

/** A host, as the app or test that composed it holds it. */
export interface ComposedHost extends Host {
  /** Swaps a service, with its wrappers. Whatever has already fetched the old one keeps it. */
  readonly rebind: <T>(service: Service<T>, value: T) => void;
  /** Makes every service now, so that a fault shows at start-up and nothing is resolved later. */
  readonly resolveAll: () => void;
}

interface Items<T> {
  readonly owned: readonly Owned<T>[];
  readonly values: readonly T[];
}

const NO_ITEMS: Items<never> = { owned: [], values: [] };

/** Composes the plugins' services and slots, with the app's `own`. Services live in an Inversify container. */
export function createHost(plugins: readonly PluginEntry[], own: readonly Contribution[] = []): ComposedHost {
  const entries: PluginEntry[] = [{ id: 'app', provides: own }, ...resolvePlugins(plugins)];
  const given = entries.flatMap(({ id, provides = [] }) => provides.map((value) => ({ plugin: id, value })));
  const ofKind = <Kind extends Contribution['kind']>(kind: Kind): Given<Kind>[] =>
    given.filter((item): item is Given<Kind> => item.value.kind === kind);
  refuseRivals(entries, ofKind('replacement'));

  const services = new Container({ defaultScope: 'Singleton' });
  const slots = new Map<string, Items<unknown>>();
  // A tick asks for services, and Inversify's own `isBound` allocates.
  const serviceKeys = new Set<string>();
  // Every system of every tick asks for a service, so Inversify is asked only the first time.
  const made = new Map<string, unknown>();
  const making: string[] = [];

  /** Services fetch each other as they are made, so Inversify would meet a cycle only as a stack overflow. */
  function traced<T>(key: string, make: () => T): T {
    const path = [...making, key].join(' → ');
    if (making.includes(key)) {
      throw new FourshipError(`Services need each other in a cycle (${path}): fetch one later.`, { code: 'cycle' });
    }
    making.push(key);
    try {
      return make();
    } finally {
      making.pop();
    }
  }

  function bind(key: string, create: (host: Host) => unknown): void {
    const binding = serviceKeys.has(key) ? services.rebind(key) : services.bind(key);
    binding.toResolvedValue(() => traced(key, () => create(host)));
    serviceKeys.add(key);
    made.delete(key);
  }

  function resolve<T>({ key, fallback }: Service<T>): T {
    if (!serviceKeys.has(key)) return fallBack(key, fallback);
    const value = services.get<T>(key);
    made.set(key, value);
    return value;
  }

  const itemsOf = <T>({ key }: Slot<T>): Items<T> => (slots.get(key) as Items<T> | undefined) ?? NO_ITEMS;
  const host: ComposedHost = {
    get: <T>(service: Service<T>): T => (made.get(service.key) as T | undefined) ?? resolve(service),
    all: (slot) => itemsOf(slot).values,
    owned: (slot) => itemsOf(slot).owned,
    rebind: ({ key }, value) => bind(key, () => value),
    resolveAll() {
      for (const key of serviceKeys) services.get(key);
    },
  };

  for (const { value } of [...ofKind('service'), ...ofKind('replacement')]) bind(value.key, value.create);
  for (const { plugin, value } of ofKind('wrapper')) {
    const { key, fallback, wrap } = value;
    if (!serviceKeys.has(key)) bind(key, () => fallBack(key, fallback));
    services.onActivation(key, (_context, stock) =>
      traced(key, () => wrap(stock as never, host) ?? unwrapped(key, plugin)),
    );
  }
  const [fills, edits] = [ofKind('slot'), ofKind('edit')];
  for (const key of new Set([...fills, ...edits].map(({ value }) => value.key))) {
    const isHere = ({ value }: Owned<Contribution>): boolean => value.key === key;
    const owned = gatherSlot(key, fills.filter(isHere), edits.filter(isHere), entries);
    slots.set(key, { owned, values: owned.map(({ value }) => value) });
  }
  return host;
}

function unprovided(key: string): never {
  throw new FourshipError(`Nothing provides the service "${key}": add the plugin that does to this build.`, {
    code: 'missing-service',
  });
}

function unwrapped(key: string, plugin: string): never {
  throw new FourshipError(`Plugin "${plugin}" wraps the service "${key}" and returns nothing: return the service.`, {
    code: 'missing-service',
  });
}

function refuseRivals(entries: readonly PluginEntry[], replacements: readonly Given<'replacement'>[]): void {
  indexByKey(
    entries,
    'service',
    ({ provides }) => provides?.filter(({ kind }) => kind === 'service'),
    ({ key }) => key,
  );
  for (const second of replacements) {
    const first = replacements.find(({ value }) => value.key === second.value.key) ?? second;
    if (first === second) continue;
    throw new FourshipError(
      `The service "${first.value.key}" is replaced by "${first.plugin}" and by "${second.plugin}": remove one, or have one wrap it.`,
      { code: 'conflict' },
    );
  }
}

/** A fallback of null is one too: the service is optional. */
function fallBack<T>(key: string, fallback: T | undefined): T {
  return fallback === undefined ? unprovided(key) : fallback;
}
