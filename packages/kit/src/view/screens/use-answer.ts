import { useEffect, useState } from 'preact/hooks';

/** What was asked for. Both are undefined until there is an answer to the latest question. */
export interface Answer<T> {
  readonly value?: T;
  readonly error?: unknown;
  /** Asks again, and keeps the last answer on show meanwhile. */
  readonly reload: () => void;
}

/** What `load` gives. It is asked again whenever `question` changes. */
export function useAnswer<T>(load: () => Promise<T>, question: string = ''): Answer<T> {
  const [answer, setAnswer] = useState<{ question: string; value?: T; error?: unknown }>();
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ question, value }),
      (error: unknown) => wanted && setAnswer({ question, error }),
    );
    return () => void (wanted = false);
  }, [question, reloads]);
  return { ...(answer?.question === question && answer), reload: () => setReloads((count) => count + 1) };
}
