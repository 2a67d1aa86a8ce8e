import { FourshipError } from '../errors.ts';
import { orderByNeeds, sortedById } from './order.ts';
import type { Contribution } from './slots.ts';

/** The version of core's plugin interface. It rises when core gains something that plugins may rely on. */
export const CORE_VERSION: number = 2;

/** What every entry of a plugin declares, wherever it runs. */
export interface PluginEntry {
  /** The package's folder name, less `plugin-`. */
  readonly id: string;
  /** Ids of the plugins that this one cannot work without. */
  readonly requires?: readonly string[];
  /** The values of `CORE_VERSION` that it works with. Any, when left out. */
  readonly core?: { readonly min: number; readonly max?: number };
  /** The slots that it fills and the services that it provides. */
  readonly provides?: readonly Contribution[];
}

/** Checks a plugin list, and orders it: each plugin after those that it requires, then by id. */
export function resolvePlugins<P extends PluginEntry>(plugins: readonly P[]): P[] {
  const ids = new Set<string>();
  for (const { id } of plugins) {
    if (ids.has(id))
      throw new FourshipError(`Two plugins have the id "${id}": remove one, or give it another id.`, {
        code: 'conflict',
      });
    ids.add(id);
  }
  for (const plugin of plugins) {
    checkCoreVersion(plugin);
    const missing = plugin.requires?.find((id) => !ids.has(id));
    if (missing === undefined) continue;
    throw new FourshipError(
      `Plugin "${plugin.id}" requires "${missing}", which is not in this build: add "${missing}" or remove "${plugin.id}".`,
      { code: 'missing-plugin' },
    );
  }
  return orderByNeeds(
    sortedById(plugins),
    (plugin, other) => plugin.requires?.includes(other.id) ?? false,
    (path) => `Plugins require each other in a cycle (${path}): remove one of these requirements.`,
  );
}

function checkCoreVersion({ id, core }: PluginEntry): void {
  if (!core) return;
  const { min, max = Infinity } = core;
  if (CORE_VERSION >= min && CORE_VERSION <= max) return;
  const wanted = max === Infinity ? `${min} or later` : `${min} to ${max}`;
  const stale = CORE_VERSION < min ? '@fourship/core' : 'the plugin';
  throw new FourshipError(
    `Plugin "${id}" needs core version ${wanted}, but this is ${CORE_VERSION}: update ${stale}.`,
    { code: 'core-version' },
  );
}

/** Gathers one kind of declaration from every plugin, refusing a key that is declared twice. */
export function indexByKey<P extends PluginEntry, T>(
  plugins: readonly P[],
  kind: string,
  declaredBy: (plugin: P) => readonly T[] | undefined,
  keyOf: (item: T) => string,
): Map<string, { readonly plugin: P; readonly item: T }> {
  const index = new Map<string, { plugin: P; item: T }>();
  for (const plugin of plugins) {
    for (const item of declaredBy(plugin) ?? []) {
      const key = keyOf(item);
      const first = index.get(key)?.plugin.id;
      if (first !== undefined) {
        throw new FourshipError(`The ${kind} "${key}" is declared by "${first}" and by "${plugin.id}": rename one.`, {
          code: 'conflict',
        });
      }
      index.set(key, { plugin, item });
    }
  }
  return index;
}
