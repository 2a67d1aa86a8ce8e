import { t } from '@fourship/kit/sim';
import { CopyButton, QrCode } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Invitation } from './invitation.ts';
import './invite-panel.css';

/** The room's QR code, link and code, to fly or to watch. On loopback it says that nobody else can come. */
export function InvitePanel({ code, invitation }: { code: string; invitation: Invitation }): JSX.Element {
  const link = useRef<HTMLElement>(null);
  const [toWatch, setToWatch] = useState(false);
  const address = toWatch ? invitation.watchLink : invitation.link;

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
        <CopyButton text={address} shownIn={link} />
        <button data-repeatable onClick={() => setToWatch(!toWatch)}>
          {toWatch ? t('Link to fly') : t('Link to watch')}
        </button>
      </div>
    </section>
  );
}
