import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import type { VNode } from 'preact';
import { useChanges } from './use-changes.ts';

/** How to confirm and go back, on the device in use. Touch needs no telling. */
export function ButtonHints({ host, slot }: { host: Host; slot?: number }): VNode | null {
  const input = host.get(controls);
  useChanges((listener) => input.onChange(listener));
  if (input.deviceOf(slot) === 'touch') return null;
  return (
    <p class="hints">
      <span>
        <kbd>{input.hint('confirm', slot)}</kbd> Select
      </span>
      <span>
        <kbd>{input.hint('back', slot)}</kbd> Back
      </span>
    </p>
  );
}
