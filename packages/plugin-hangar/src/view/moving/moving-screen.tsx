import type { ScreenProps } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { CopyButton, isLoopback, QrCode } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { save, type Profile } from '../../contract/index.ts';
import { codesFor } from './codes.ts';
import { linkTo } from './link.ts';
import moveIn from './move-in.ts';
import './moving.css';

interface Ways {
  readonly link?: string;
  readonly codes?: readonly string[];
  readonly advice: string;
}

function waysTo(address: string, profile: Profile): Ways {
  try {
    const [link, scannable] = [linkTo(address, profile), codesFor(address, profile)];
    if (isLoopback(new URL(link)))
      return { link, advice: t('Only this computer can open that address. Give another to get a QR code.') };
    if (!scannable) return { link, advice: t('This profile is too large for a QR code. Use the link.') };
    const advice = scannable.whole
      ? t('Scan the code, or open the link, in the other browser.')
      : t(
          '{count, plural, one {The code has} other {Scan all # codes. They have}} your credits and all that you have unlocked. The link also has your codex and history.',
          { count: scannable.links.length },
        );
    return { link, codes: scannable.links, advice };
  } catch (error) {
    return { advice: describeError(error) };
  }
}

/** Takes the profile to another browser or address, or takes one in. */
export default function MovingScreen({ host, close }: ScreenProps): JSX.Element {
  const profile = host.get(save).current.value;
  const [address, setAddress] = useState(`${location.origin}${location.pathname}`);
  const [pasted, setPasted] = useState('');
  const [turns, setTurns] = useState(0);
  const { link, codes = [], advice } = useMemo(() => waysTo(address, profile), [address, profile]);
  const shown = turns % Math.max(1, codes.length);

  return (
    <div class="panel moving">
      <div class="stack">
        <h1>{t('Move house')}</h1>
        <p>
          {t('A link takes a copy of this profile elsewhere, and merges it with what is there. It needs no account.')}
        </p>
        <label>
          {t('The game’s address there')}
          <input type="url" value={address} onInput={(event) => setAddress(event.currentTarget.value)} />
        </label>
        <p class="muted" role="status">
          {advice}
        </p>
        {link !== undefined && <CopyButton text={link} testId="profile-link" />}
        <label>
          {t('A link from another browser')}
          <input type="url" value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
        </label>
        <div class="row">
          <button onClick={() => void moveIn(host, pasted)}>{t('Take it in')}</button>
          <button data-autofocus onClick={close}>
            {t('Back')}
          </button>
        </div>
      </div>
      {codes.length > 0 && (
        <figure>
          <QrCode text={codes[shown]} label={t('QR code of your profile')} />
          {codes.length > 1 && (
            <button data-repeatable onClick={() => setTurns(shown + 1)}>
              {t('Code {part} of {parts}: show the next', { part: shown + 1, parts: codes.length })}
            </button>
          )}
        </figure>
      )}
    </div>
  );
}
