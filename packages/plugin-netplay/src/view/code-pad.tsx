import { t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/code.ts';

/** A key for each character that a code can have, for those who hold a pad. */
export function CodePad({ code, onChange }: { code: string; onChange: (code: string) => void }): JSX.Element {
  return (
    <div class="online-keys" role="group" aria-label={t('Code keys')}>
      {Array.from(CODE_ALPHABET, (key) => (
        <button type="button" data-repeatable key={key} onClick={() => onChange((code + key).slice(0, CODE_LENGTH))}>
          {key}
        </button>
      ))}
      <button type="button" data-repeatable aria-label={t('Delete')} onClick={() => onChange(code.slice(0, -1))}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6" />
        </svg>
      </button>
    </div>
  );
}
