import { t } from '@fourship/kit/sim';
import { isLoopback, QrCode } from '@fourship/kit/view';
import type { JSX } from 'preact';
import './phones.css';

/** With word joiners, so that it is never broken across lines. */
const LAN_FLAG = '-\u2060-\u2060lan';

/** The code to scan. On loopback no phone could use it, so it says how to share the game instead. */
export function PadLink({ link }: { readonly link: string }): JSX.Element {
  const reachable = !isLoopback(new URL(link));
  return (
    <figure class="pad-link" data-testid="pad-link" data-url={link}>
      {reachable ? (
        <QrCode text={link} label={t('QR code that makes a phone a pad')} />
      ) : (
        <svg class="pad-link-phone" viewBox="0 0 48 26" aria-hidden="true">
          <rect x="1" y="1" width="46" height="24" rx="5" />
          <circle cx="13" cy="14" r="5.5" />
          <circle cx="35" cy="14" r="5.5" />
          <path d="M14.5 12.5h.01M35 14h.01M21 6h6" />
        </svg>
      )}
      <figcaption>
        {reachable ? t('Scan to fly with a phone') : t('For phones as pads, start with {flag}', { flag: LAN_FLAG })}
      </figcaption>
    </figure>
  );
}
