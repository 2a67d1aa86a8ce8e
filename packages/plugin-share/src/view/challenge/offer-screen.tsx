import { clockTime, type Host } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen, notifyIfFails } from '@fourship/kit/view';
import type { Bookmark, Watching } from '@fourship/plugin-replay/contract';
import type { JSX } from 'preact';
import { isPastStart } from '../is-past-start.ts';
import { runAt, takeUp } from './take-up.ts';

/** The replay, and those of its two moments that can be flown on from. */
export interface Offer {
  readonly watching: Watching;
  readonly moments: readonly Bookmark[];
}

function OfferScreen({ host, params: { watching, moments }, close }: ScreenProps<Offer>): JSX.Element {
  function begin(from: Bookmark): void {
    const challenge = { setup: watching.setup, from, slot: watching.following, theirs: watching.ending() };
    notifyIfFails(host, () => takeUp(host, challenge));
  }

  return (
    <div class="panel confirm" data-testid="beat-offer">
      <h1>{t('Beat this')}</h1>
      <p>{t('Fly the same run, with the same ships and rules. At the end, the two are compared.')}</p>
      <div class="row">
        {moments.map((moment, index) => (
          <button key={moment.time} class={index === 0 ? 'primary' : undefined} onClick={() => begin(moment)}>
            {moment.time === 0 ? t('From the start') : t('From {time}', { time: clockTime(moment.time) })}
          </button>
        ))}
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}

/** Asks whether to fly from the moment on show, or from the replay's start. */
export default function offerChallenge(host: Host, watching: Watching): void {
  const { setup, start, moment } = watching;
  const moments = (isPastStart(watching) ? [moment, start] : [start]).filter((from) => {
    const { outcome, pilots } = runAt(host, setup, from);
    return outcome === 'running' && pilots.present.length > 0;
  });
  const game = host.get(shell);
  if (moments.length === 0) game.notify(t('Nobody is flying at this moment. Choose another.'));
  else game.open(defineScreen('beat-offer', 'menu', OfferScreen), { watching, moments });
}
