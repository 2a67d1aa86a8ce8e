import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { VNode } from 'preact';

/** How to confirm and go back, on the device in use. Touch needs no telling. */
export function ButtonHints({ host, slot }: { host: Host; slot?: number }): VNode | null {
  const input = host.get(controls);
  if (input.deviceOf(slot) === 'touch') return null;
  return (
    <p class="hints">
      <span>
        <kbd>{input.hint('confirm', slot)}</kbd> {t('Select')}
      </span>
      <span>
        <kbd>{input.hint('back', slot)}</kbd> {t('Back')}
      </span>
    </p>
  );
}
