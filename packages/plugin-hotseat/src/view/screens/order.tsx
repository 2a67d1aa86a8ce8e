import type { ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { tunedFor, type Match } from '../../sim/match/match.ts';
import { finalMultiplier, rounds, sortieSeconds } from '../../sim/systems/keep-time.ts';
import { GlyphIcon } from './icons.tsx';
import { ordinal, seatClass, SeatName } from './parts.tsx';
import './choices.css';

function Order({
  params: { match, done },
}: ScreenProps<{ match: Match; done: (answer: undefined) => void }>): JSX.Element {
  const tuned = tunedFor(match);
  const primer = [
    ['cache', t('Take caches.'), t('Whoever gets to one soonest into their sortie keeps it.')],
    ['beacon', t('Bank at beacons.'), t('Only banked cargo wins, and cargo aboard draws enemies.')],
    ['wreck', t('Find wrecks.'), t('They are rich and restock every round, so keep them secret.')],
    ['ambush', t('Hide an ambush.'), t('From the next round, it robs a laden rival for you.')],
  ] as const;
  return (
    <div class="hotseat-sheet">
      <h1>{t('Turn order')}</h1>
      <ol class="hotseat-order">
        {match.order.map((seat, index) => (
          <li key={seat} class={`card ${seatClass(seat)}`}>
            <span class="facts muted">
              <span>{ordinal(index + 1)}</span>
              {!match.seats[seat].human && <span>{t('AI')}</span>}
            </span>
            <SeatName match={match} seat={seat} />
          </li>
        ))}
      </ol>
      <ul class="hotseat-primer">
        {primer.map(([thing, rule, reason]) => (
          <li key={thing}>
            <GlyphIcon of={thing} />
            <span>
              <b>{rule}</b> {reason}
            </span>
          </li>
        ))}
      </ul>
      <p class="muted">
        {t(
          '{rounds, plural, one {One round} other {# rounds}} of {seconds, number} seconds each. Caches in the last count ×{multiplier}.',
          { rounds: tuned(rounds), seconds: tuned(sortieSeconds), multiplier: tuned(finalMultiplier) },
        )}
      </p>
      <button class="primary" onClick={() => done(undefined)}>
        {t('Begin')}
      </button>
    </div>
  );
}

/** The turn order, and the rules in four lines. */
export const orderScreen = defineScreen('hotseat.order', 'cover', Order);
