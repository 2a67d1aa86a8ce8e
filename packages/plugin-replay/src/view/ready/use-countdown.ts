import { useEffect, useState } from 'preact/hooks';

const SECONDS = 3;

/** The seconds until `done` is called. It starts again whenever `running` does, and stands still in a hidden tab. */
export function useCountdown(running: boolean, done: () => void): number | undefined {
  const [left, setLeft] = useState(SECONDS);
  useEffect(() => {
    if (!running) return setLeft(SECONDS);
    const timer = setInterval(() => setLeft((now) => (document.hidden ? SECONDS : now - 1)), 1000);
    return () => clearInterval(timer);
  }, [running]);
  useEffect(() => (left <= 0 ? done() : undefined), [left]);
  return running ? Math.max(1, left) : undefined;
}
