import { useEffect, useReducer } from 'preact/hooks';

/** Draws a screen again whenever it is called back. `subscribe` returns what stops that, and is called once. */
export function useRedraws(subscribe: (redraw: () => void) => () => void): void {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    redraw(undefined);
    return subscribe(() => redraw(undefined));
  }, []);
}
