import type { Lazy } from '@fourship/core/sim';
import { useLayoutEffect, useState } from 'preact/hooks';

const loaded = new WeakMap<Lazy<unknown>, unknown>();

/** What `load` fetches, once it is here. From the second use on, it is here at once. */
export function useLazy<T>(load: Lazy<T>, fail: (error: unknown) => void): T | undefined {
  const [, setArrived] = useState(false);
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    load().then(({ default: content }) => {
      loaded.set(load, content);
      setArrived(true);
    }, fail);
  }, []);
  return loaded.get(load) as T | undefined;
}
