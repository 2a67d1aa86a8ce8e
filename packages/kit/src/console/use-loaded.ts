import { messageOf } from '@fourship/core/sim';
import { useEffect, useState } from 'preact/hooks';

const RETRY_MS = 2000;

/** What `load` gives, asked again when `key` changes or it fails. The last value stays on show meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown): { value?: T; fault?: string } {
  const [result, setResult] = useState<{ value?: T; fault?: string }>({});
  useEffect(() => {
    let wanted = true;
    async function attempt(): Promise<void> {
      try {
        const value = await load();
        if (wanted) setResult({ value });
      } catch (error) {
        if (wanted) setResult(({ value }) => ({ value, fault: `${messageOf(error)} Trying again…` }));
        setTimeout(() => void (wanted && attempt()), RETRY_MS);
      }
    }
    void attempt();
    return () => void (wanted = false);
  }, [key]);
  return result;
}
