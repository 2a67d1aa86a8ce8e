import { shell, type ScreenProps } from '@fourship/core/view';
import { formatNumber, t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import { art, hulls } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { settledAccounts } from '../../sim/match/accounts.ts';
import { openingOf, type Match } from '../../sim/match/match.ts';
import { contentOf } from '../../sim/match/opening.ts';
import { placeOf, type Standings } from '../../sim/match/standings.ts';
import { AccountsList } from './accounts-list.tsx';
import { Icon } from './icons.tsx';
import { NAME, Named, ordinal, seatClass, SeatName } from './parts.tsx';
import { ranking } from './scoreboard.tsx';
import './results.css';

interface Params {
  readonly match: Match;
  readonly history: readonly Standings[];
  readonly rematch: () => void;
  readonly watchAgain: () => void;
}

function Podium({ host, params: { match, history, rematch, watchAgain } }: ScreenProps<Params>): JSX.Element {
  const final = history[history.length - 1];
  const winners = ranking(final).filter((seat) => placeOf(final, seat) === 1);
  return (
    <div class="hotseat-sheet" data-testid="podium">
      <h1>
        {winners.length === 1 ? (
          <Named text={t('{name} wins', { name: NAME })} match={match} seat={winners[0]} />
        ) : (
          t('A dead heat')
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
                <span class="muted">{ordinal(placeOf(final, seat))}</span>{' '}
                <b>{formatNumber(final.seats[seat].banked)}</b>
                <AccountsList accounts={settledAccounts(history, seat)} final total={t('Banked')} />
              </div>
            </li>
          );
        })}
      </ol>
      <div class="row">
        <button class="primary" onClick={rematch}>
          {t('Rematch')}
        </button>
        <button onClick={watchAgain}>{t('Watch the routes')}</button>
        <button onClick={() => host.get(shell).quit()}>{t('Back to the title')}</button>
      </div>
    </div>
  );
}

/** The result. */
export const podiumScreen = defineScreen('hotseat.podium', 'cover', Podium);
