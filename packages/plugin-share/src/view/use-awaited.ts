import { useEffect, useState } from 'preact/hooks';

/** What a promise that never rejects comes to. It is asked for once. */
export function useAwaited<T>(ask: () => Promise<T> | undefined): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => void ask()?.then(setValue), []);
  return value;
}
