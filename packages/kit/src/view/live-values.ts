import { build, keysFor, tunableSource, usableValues, type Host, type LiveValues } from '@fourship/core/sim';
import { computed, signal, untracked, type ReadonlySignal } from '../sim/observing.ts';

const followed = new WeakMap<object, ReadonlySignal<LiveValues>>();

function follow({ get }: Pick<Host, 'get'>): ReadonlySignal<LiveValues> {
  const source = get(tunableSource);
  const changes = signal(0);
  untracked(() => source.onChange(() => changes.value++));
  return computed(() => {
    void changes.value;
    const live = source.current();
    return { ...live, values: usableValues(keysFor(get(build).sim, live.values), live.values) };
  });
}

/** What a run that started now would be made from. A screen that reads it is drawn again when that changes. */
export function liveValues(host: Pick<Host, 'get'>): LiveValues {
  const game = host.get(build);
  const live = followed.get(game) ?? follow(host);
  followed.set(game, live);
  return live.value;
}
