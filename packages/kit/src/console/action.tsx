import { messageOf } from '@fourship/core/sim';
import { signal, type Signal } from '@preact/signals-core';
import type { VNode } from 'preact';

/** Work that is done one piece at a time, and how the last piece ended. */
export interface Action {
  readonly busy: Signal<boolean>;
  /** Its owner empties this once it no longer describes the page. */
  readonly said: Signal<{ readonly done?: string; readonly fault?: string }>;
  /** Says the sentence that `work` returns or throws. It does nothing while other work is under way. */
  readonly start: (work: () => Promise<string>) => Promise<void>;
}

/** An action that has done nothing yet. */
export function createAction(): Action {
  const busy = signal(false);
  const said: Action['said'] = signal({});
  async function start(work: () => Promise<string>): Promise<void> {
    if (busy.value) return;
    busy.value = true;
    said.value = {};
    said.value = await work().then(
      (done) => ({ done }),
      (error: unknown) => ({ fault: messageOf(error) }),
    );
    busy.value = false;
  }
  return { busy, said, start };
}

/** How an action ended, or `doing` while it is under way. */
export function Outcome({ of: { busy, said }, doing }: { readonly of: Action; readonly doing?: string }): VNode {
  const { done, fault } = said.value;
  return (
    <>
      <p role="status" class="done">
        {busy.value ? doing : done}
      </p>
      {fault && <p role="alert">{fault}</p>}
    </>
  );
}
