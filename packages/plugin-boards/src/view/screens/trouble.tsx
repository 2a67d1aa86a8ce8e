import { describeError, t } from '@fourship/kit/sim';
import type { Answer } from '@fourship/kit/view';
import type { VNode } from 'preact';

/** That an answer is on its way, or why there is none. */
export function Trouble({ of: { value, error, reload } }: { readonly of: Answer<unknown> }): VNode | null {
  if (error === undefined) return value === undefined ? <p class="muted">{t('Loading…')}</p> : null;
  return (
    <div class="row board-trouble">
      <p role="alert">{describeError(error)}</p>
      <button onClick={reload}>{t('Try again')}</button>
    </div>
  );
}
