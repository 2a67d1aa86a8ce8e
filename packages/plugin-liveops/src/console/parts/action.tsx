import { messageOf } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** Runs one piece of work at a time, and shows the sentence that it returns or throws in `outcome`. */
export function useAction(): { readonly act: (work: () => Promise<string>) => void; readonly outcome: VNode } {
  const [said, setSaid] = useState<{ done?: string; fault?: string }>({});
  const busy = useRef(false);
  return {
    act(work) {
      if (busy.current) return;
      busy.current = true;
      setSaid({});
      work()
        .then((done) => setSaid({ done }))
        .catch((error: unknown) => setSaid({ fault: messageOf(error) }))
        .finally(() => (busy.current = false));
    },
    outcome: (
      <>
        <p role="status" class="done">
          {said.done}
        </p>
        {said.fault && <p role="alert">{said.fault}</p>}
      </>
    ),
  };
}
