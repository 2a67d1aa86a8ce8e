import { FourshipError } from '../errors.ts';
import { HASH_START, mix } from '../hash.ts';
import { compareText } from '../host/order.ts';
import { indexByKey } from '../host/plugins.ts';
import { rosterSlice } from '../roster.ts';
import { defineNumbers } from '../state/numbers.ts';
import type { Slice, Store } from '../state/slice.ts';
import { createSnapshotter, type Snapshotter } from '../state/snapshot.ts';
import type { SliceHash } from './context.ts';
import type { CheckedSetup } from './read-setup.ts';

/** Core's own counters. `outcome` is an index into running, won, lost. */
export const clockSlice: Slice<{ tick: number; time: number; outcome: number }> = defineNumbers('core.clock', {
  tick: 0,
  time: 0,
  outcome: 0,
});

/** Every slice of one run. */
export interface RunState {
  readonly read: <T>(slice: Slice<T>) => T;
  /** Snapshotted but not hashed, so that a tunable which changes nothing changes no hash. */
  readonly tunableValues: Record<string, number>;
  readonly whole: Snapshotter;
  /** The clock, and the per-pilot and `predicted` slices: all that prediction may write. */
  readonly predictable: Snapshotter;
  readonly resetPilot: (slot: number) => void;
  readonly hash: () => number;
  readonly sliceHashes: () => SliceHash[];
  readonly findNonFinite: () => string[];
}

/** Makes the first state of every slice that the setup's plugins declare. */
export function createRunState({ setup, plugins }: CheckedSetup): RunState {
  const core = { id: 'core', state: [clockSlice, rosterSlice] };
  const slices = indexByKey<{ id: string; state?: readonly Slice[] }, Slice>(
    [core, ...plugins],
    'state slice',
    ({ state }) => state,
    ({ key }) => key,
  );
  const stores = new Map<string, Store>();
  const hashed: [string, Store][] = [];
  for (const [key, { plugin, item }] of [...slices].sort(([a], [b]) => compareText(a, b))) {
    const revision = plugin === core ? 1 : setup.plugins[plugin.id];
    const store = item.createStore({ seed: setup.seed, revision });
    stores.set(key, store);
    if ((item.since ?? 1) <= revision) hashed.push([key, store]);
  }
  const tunables = defineNumbers<Record<string, number>>('core.tunables', setup.tunables).createStore({
    seed: 0,
    revision: 1,
  });
  const predictable = [...stores].filter(
    ([key, store]) => store.resetPilot !== undefined || key === clockSlice.key || slices.get(key)?.item.predicted,
  );

  return {
    read<T>({ key }: Slice<T>): T {
      const store = stores.get(key);
      if (!store) throw new FourshipError(`No plugin in this run declares the state "${key}": list it in "state".`);
      return store.value as T;
    },
    tunableValues: tunables.value,
    whole: createSnapshotter(new Map([['core.tunables', tunables], ...hashed])),
    predictable: createSnapshotter(new Map(predictable)),
    resetPilot(slot) {
      for (const store of stores.values()) store.resetPilot?.(slot);
    },
    hash: () => hashed.reduce((hash, [, store]) => mix(hash, store.hash()), HASH_START) >>> 0,
    sliceHashes: () => hashed.map(([key, store]) => ({ key, hash: store.hash() >>> 0 })),
    findNonFinite: () =>
      hashed.flatMap(([key, store]) => {
        const field = store.findNonFinite();
        return field === undefined ? [] : [`${key}.${field}`];
      }),
  };
}
