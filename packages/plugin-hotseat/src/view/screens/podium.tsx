import { shell, type ScreenProps } from '@fourship/core/view';
import { art, hulls } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { openingOf, type Match } from '../../sim/match/match.ts';
import { contentOf } from '../../sim/match/opening.ts';
import type { Settlement } from '../../sim/match/settle-cargo.ts';
import { placeOf, type Standings } from '../../sim/match/standings.ts';
import { Icon } from './icons.tsx';
import { defineScreen, ordinal, seatClass, SeatName } from './parts.tsx';
import { ranking } from './scoreboard.tsx';
import './results.css';

interface Params {
  readonly match: Match;
  readonly history: readonly Standings[];
  readonly rematch: () => void;
  readonly watchAgain: () => void;
}

/** What each seat will want to brag or complain about. */
const STORIES: readonly (readonly [keyof Settlement, string])[] = [
  ['plunder', 'won by ambush'],
  ['robbed', 'lost to ambush'],
  ['beaten', 'reached too late'],
];

function Podium({ host, params: { match, history, rematch, watchAgain } }: ScreenProps<Params>): JSX.Element {
  const final = history[history.length - 1];
  const winners = ranking(final).filter((seat) => placeOf(final, seat) === 1);
  const total = (seat: number, line: keyof Settlement): number =>
    history.reduce((sum, { seats }) => sum + (seats[seat].settlement?.[line] ?? 0), 0);
  return (
    <div class="hotseat-sheet" data-testid="podium">
      <h1>
        {winners.length === 1 ? (
          <>
            <SeatName match={match} seat={winners[0]} /> wins
          </>
        ) : (
          'A dead heat'
        )}
      </h1>
      <ol class="hotseat-podium">
        {ranking(final).map((seat) => {
          const { hull } = openingOf(match, seat);
          const row = contentOf(match, hulls).find(({ id }) => id === hull) ?? { id: hull };
          return (
            <li key={seat} class={seatClass(seat)} style={{ '--place': placeOf(final, seat) }}>
              <Icon path={host.get(art).outline(row)} box="-13 -13 26 26" upright />
              <SeatName match={match} seat={seat} />
              <div class="step">
                <span>
                  <span class="muted">{ordinal(placeOf(final, seat))}</span> <b>{final.seats[seat].banked}</b>
                </span>
                <ul class="muted">
                  {STORIES.map(([line, words]) => (
                    <li key={line}>
                      {total(seat, line)} {words}
                    </li>
                  ))}
                </ul>
              </div>
            </li>
          );
        })}
      </ol>
      <div class="row">
        <button class="primary" onClick={rematch}>
          Rematch
        </button>
        <button onClick={watchAgain}>Watch the routes</button>
        <button onClick={() => host.get(shell).quit()}>Back to the title</button>
      </div>
    </div>
  );
}

/** The result. */
export const podiumScreen = defineScreen('podium', 'cover', Podium);
