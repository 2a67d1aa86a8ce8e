import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg, t } from '../../sim/messages.ts';

/** A link to copy. */
export interface CopyButtonProps {
  readonly text: string;
  /** Its `data-testid`. The link is in its `data-url`. */
  readonly testId?: string;
  /** Where the link is shown, if it is. Should copying fail, it is left selected there. */
  readonly shownIn?: { readonly current: HTMLElement | null };
}

/** Over plain HTTP there is no clipboard object, and only the old command can copy. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies outside a secure context.
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  return copied;
}

/** Copies a link, and says so until it loses the focus. */
export function CopyButton({ text, testId, shownIn }: CopyButtonProps): JSX.Element {
  const [label, setLabel] = useState(msg('Copy link'));

  async function copy(button: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLabel(msg('Copied'));
    } catch {
      // Safari copies only while something is selected.
      getSelection()?.selectAllChildren(shownIn?.current ?? button);
      setLabel(copyByCommand(text) ? msg('Copied') : shownIn ? msg('Selected: copy it') : msg('Could not copy'));
    }
  }

  return (
    <button
      data-testid={testId}
      data-url={text}
      onClick={(event) => void copy(event.currentTarget)}
      onBlur={() => setLabel(msg('Copy link'))}
    >
      {t(label)}
    </button>
  );
}
