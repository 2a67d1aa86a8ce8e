import type { VNode } from 'preact';
import { t } from '../../sim/messages.ts';

/** Says how a browser can lose what the game has saved. It belongs beside the buttons that download or export that. */
export function StorageAdvice(): VNode {
  return (
    <p class="muted" data-testid="storage-advice">
      {t(
        'This is saved only in this browser. Safari erases it after seven days without a visit, and a copy of the game on an iPhone’s home screen starts empty, so download what you want to keep.',
      )}
    </p>
  );
}
