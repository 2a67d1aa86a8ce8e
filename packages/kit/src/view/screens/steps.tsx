import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../sim/messages.ts';

/** One of several choices that are made in turn. */
export interface Step {
  readonly title: string;
  readonly content: ComponentChildren;
}

/** What `Steps` shows. */
export interface StepsProps {
  readonly steps: readonly Step[];
  /** The index of the step on show. */
  readonly at: number;
  /** Undoes the last step's choice. Back, Esc and B call it from every step but the first. */
  readonly onBack: () => void;
  /** Goes before "Step 1 of 3", such as whose turn it is. */
  readonly lead?: ComponentChildren;
}

/** Shows one step at a time, with its number and a way back. Each step starts with the focus on its first control. */
export function Steps({ steps, at, onBack, lead }: StepsProps): VNode {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    body.current?.querySelector<HTMLElement>('button, input, select')?.focus({ preventScroll: true });
    body.current?.parentElement?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [at]);
  return (
    <div class="steps">
      <p class="facts muted">
        {lead}
        <span>{t('Step {number} of {count}', { number: at + 1, count: steps.length })}</span>
      </p>
      <h1>{steps[at].title}</h1>
      <div key={at} ref={body} class="stack">
        {steps[at].content}
      </div>
      {at > 0 && (
        <button data-back onClick={onBack}>
          {t('Back')}
        </button>
      )}
    </div>
  );
}
