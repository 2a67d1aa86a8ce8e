import { messageOf } from '@fourship/core/sim';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Watched } from '../../shared/cell.ts';

/** A watched value, which draws the component again when it changes. */
export function useWatched<T>(watched: Watched<T>): T {
  const [, setSeen] = useState(watched.current);
  useLayoutEffect(() => watched.onChange(() => setSeen(watched.current)), [watched]);
  return watched.current();
}

/** What `load` gives, asked again when `key` changes. The last value stays on show meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): { value?: T; fault?: string } {
  const [result, setResult] = useState<{ value?: T; fault?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => void (wanted && setResult({ value })),
      (error: unknown) => void (wanted && setResult(({ value }) => ({ value, fault: messageOf(error) }))),
    );
    return () => void (wanted = false);
  }, [key]);
  return result;
}
