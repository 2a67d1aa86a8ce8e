import { useLayoutEffect, useState } from 'preact/hooks';

/** Draws the component again whenever `subscribe` calls back. */
export function useChanges(subscribe: (listener: () => void) => () => void): void {
  const [, setCount] = useState(0);
  useLayoutEffect(() => subscribe(() => setCount((count) => count + 1)), []);
}
