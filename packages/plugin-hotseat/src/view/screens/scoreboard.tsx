import type { ScreenProps } from '@fourship/core/view';
import { formatNumber, t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { tunedFor, type Match } from '../../sim/match/match.ts';
import { isTrailing, placeOf, type Standings } from '../../sim/match/standings.ts';
import { multiplierIn } from '../../sim/systems/keep-time.ts';
import { describeHandicap } from '../handicap.ts';
import { ordinal, roundName, seatClass, SeatName } from './parts.tsx';
import './results.css';

interface Params {
  readonly match: Match;
  readonly history: readonly Standings[];
  readonly done: (answer: undefined) => void;
}

/** Seats from first place to last. */
export function ranking(standings: Standings): number[] {
  return standings.seats.map((_, seat) => seat).sort((a, b) => placeOf(standings, a) - placeOf(standings, b));
}

function Scoreboard({ params: { match, history, done } }: ScreenProps<Params>): JSX.Element {
  const [before, now] = history.slice(-2);
  const most = Math.max(1, ...now.seats.map(({ banked }) => banked));
  const [handicap, multiplier] = [describeHandicap(tunedFor(match)), multiplierIn(now.round, tunedFor(match))];
  return (
    <div class="hotseat-sheet" data-testid="scoreboard">
      <p class="hotseat-kicker facts">
        <span>{roundName(match, before.round)}</span>
        <span>{t('everybody may look')}</span>
      </p>
      <h1>{t('Banked cargo')}</h1>
      <ol class="hotseat-scores">
        {ranking(now).map((seat) => {
          const [was, banked] = [before.seats[seat].banked, now.seats[seat].banked];
          return (
            <li key={seat} class={seatClass(seat)}>
              <span class="muted">{ordinal(placeOf(now, seat))}</span>
              <SeatName match={match} seat={seat} />
              <span class="bar" style={{ '--was': `${(100 * was) / most}%`, '--now': `${(100 * banked) / most}%` }} />
              <b>{formatNumber(banked)}</b>
              <span class="muted">{formatNumber(banked - was, { signDisplay: 'always' })}</span>
            </li>
          );
        })}
      </ol>
      {handicap !== undefined && now.seats.some((_, seat) => isTrailing(now, seat)) && <p>{handicap}</p>}
      {multiplier > 1 && (
        <p class="hotseat-haul">{t('The final round is next: its caches count ×{multiplier}.', { multiplier })}</p>
      )}
      <button class="primary" onClick={() => done(undefined)}>
        {t('Next round')}
      </button>
    </div>
  );
}

/** The one public screen between rounds. It shows banked cargo and nothing else. */
export const scoreboardScreen = defineScreen('hotseat.scoreboard', 'cover', Scoreboard);
