import { t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { tunedFor, type Match } from '../../sim/match/match.ts';
import { rounds } from '../../sim/systems/keep-time.ts';
import './screens.css';

/** The class that gives an element a seat's colour as `--accent`. */
export const seatClass = (seat: number): string => `p${seat + 1}`;

/** A seat's name in its colour, as typed, in any script. */
export function SeatName({ match, seat }: { match: Match; seat: number }): JSX.Element {
  return <bdi class={`hotseat-name ${seatClass(seat)}`}>{match.seats[seat].name}</bdi>;
}

/** Given to a message as a seat's name, it marks where `Named` puts that. */
export const NAME = '\uFFFC';

/** A sentence with a seat's name in it, wherever the language has that. */
export function Named({ text, match, seat }: { text: string; match: Match; seat: number }): JSX.Element {
  const [before, after] = text.split(NAME);
  return (
    <>
      {before}
      <SeatName match={match} seat={seat} />
      {after}
    </>
  );
}

/** What a round is called. */
export function roundName(match: Match, round: number): string {
  const last = tunedFor(match)(rounds);
  if (round === 0) return t('Opening round');
  return round === last ? t('Final round') : t('Round {round} of {last}', { round, last });
}

/** A place, as in "2nd". */
export const ordinal = (place: number): string =>
  t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
