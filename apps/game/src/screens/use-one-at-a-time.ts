import { useRef } from 'preact/hooks';

/** Gives a function that starts a task, unless the last one that it started is still under way. */
export function useOneAtATime(): (task: () => Promise<unknown>) => void {
  const busy = useRef(false);
  return (task) => {
    if (busy.current) return;
    busy.current = true;
    void task().finally(() => (busy.current = false));
  };
}
