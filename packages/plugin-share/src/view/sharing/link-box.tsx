import { t } from '@fourship/kit/sim';
import { CopyButton, isLoopback } from '@fourship/kit/view';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Props {
  readonly url: string;
  readonly testId: string;
  /** More buttons. */
  readonly children: ComponentChildren;
}

/** A link, and the ways to pass it on. It takes the focus, as the button that made it has gone. */
export function LinkBox({ url, testId, children }: Props): JSX.Element {
  const shown = useRef<HTMLElement>(null);
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => buttons.current?.querySelector('button')?.focus(), [url]);
  // It rejects when the player thinks better of it.
  const send = (): void => void navigator.share({ url }).catch(() => undefined);
  return (
    <>
      <code class="share-link" ref={shown}>
        {url}
      </code>
      {isLoopback(new URL(url)) && <p class="muted">{t('This address works only on this computer.')}</p>}
      <div class="row" ref={buttons}>
        <CopyButton text={url} testId={testId} shownIn={shown} />
        {'share' in navigator && <button onClick={send}>{t('Send…')}</button>}
        {children}
      </div>
    </>
  );
}
