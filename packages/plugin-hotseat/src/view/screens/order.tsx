import type { ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { tunedFor, type Match } from '../../sim/match/match.ts';
import { finalMultiplier, rounds, sortieSeconds } from '../../sim/systems/keep-time.ts';
import { GlyphIcon } from './icons.tsx';
import { defineScreen, ordinal, seatClass, SeatName } from './parts.tsx';
import './choices.css';

function Order({
  params: { match, done },
}: ScreenProps<{ match: Match; done: (answer: undefined) => void }>): JSX.Element {
  const tuned = tunedFor(match);
  return (
    <div class="hotseat-sheet">
      <h1>Turn order</h1>
      <ol class="hotseat-order">
        {match.order.map((seat, index) => (
          <li key={seat} class={`card ${seatClass(seat)}`}>
            <span class="muted">
              {ordinal(index + 1)}
              {!match.seats[seat].human && ' · AI'}
            </span>
            <SeatName match={match} seat={seat} />
          </li>
        ))}
      </ol>
      <ul class="hotseat-primer">
        <li>
          <GlyphIcon of="cache" />
          <span>
            <b>Take caches.</b> Whoever gets to one soonest into their sortie keeps it.
          </span>
        </li>
        <li>
          <GlyphIcon of="beacon" />
          <span>
            <b>Bank at beacons.</b> Only banked cargo wins, and cargo aboard draws enemies.
          </span>
        </li>
        <li>
          <GlyphIcon of="wreck" />
          <span>
            <b>Find wrecks.</b> They are rich and restock every round, so keep them secret.
          </span>
        </li>
        <li>
          <GlyphIcon of="ambush" />
          <span>
            <b>Hide an ambush.</b> From the next round, it robs a laden rival for you.
          </span>
        </li>
      </ul>
      <p class="muted">
        {tuned(rounds) === 1 ? 'One round' : `${tuned(rounds)} rounds`} of {tuned(sortieSeconds)} seconds each. Caches
        in the last count ×{tuned(finalMultiplier)}.
      </p>
      <button class="primary" onClick={() => done(undefined)}>
        Begin
      </button>
    </div>
  );
}

/** The turn order, and the rules in four lines. */
export const orderScreen = defineScreen('order', 'cover', Order);
