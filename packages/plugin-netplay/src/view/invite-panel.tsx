import { msg, t } from '@fourship/kit/sim';
import { QrCode } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Invitation } from './invitation.ts';
import './invite-panel.css';

/** The room's QR code, link and code, to fly or to watch. On loopback it says that nobody else can come. */
export function InvitePanel({ code, invitation }: { code: string; invitation: Invitation }): JSX.Element {
  const link = useRef<HTMLElement>(null);
  const [label, setLabel] = useState(msg('Copy link'));
  const [toWatch, setToWatch] = useState(false);
  const address = toWatch ? invitation.watchLink : invitation.link;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setLabel(msg('Copied'));
    } catch {
      // Over plain HTTP there is no clipboard object, and only the old command can copy.
      if (link.current) getSelection()?.selectAllChildren(link.current);
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies outside a secure context.
      setLabel(document.execCommand('copy') ? msg('Copied') : msg('Selected: copy it'));
    }
  }

  return (
    <section class="lobby-invite" aria-label={t('Invitation')}>
      {invitation.shareable ? (
        <QrCode class="lobby-qr" text={address} label={t('QR code of the invitation')} />
      ) : (
        <p class="lobby-unshared muted">
          {t('Only this computer can open this link: the game is not shared on a network.')}
        </p>
      )}
      <p class="lobby-link">
        <span ref={link} data-testid="room-link">
          {address}
        </span>
      </p>
      <h1>
        <span class="lobby-caption">{toWatch ? t('Watch room') : t('Room')}</span>{' '}
        <span class="lobby-code" data-testid="room-code">
          {code}
        </span>
      </h1>
      <div class="lobby-share">
        <button onClick={() => void copy()} onBlur={() => setLabel(msg('Copy link'))}>
          {t(label)}
        </button>
        <button data-repeatable onClick={() => setToWatch(!toWatch)}>
          {toWatch ? t('Link to fly') : t('Link to watch')}
        </button>
      </div>
    </section>
  );
}
