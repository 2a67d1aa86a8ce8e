import type { ScreenProps, Screen } from '@fourship/core/view';
import type { ComponentType, JSX } from 'preact';
import { tunedFor, type Match } from '../../sim/match/match.ts';
import { rounds } from '../../sim/systems/keep-time.ts';
import './screens.css';

/** Declares a screen whose code is already here, so that one follows another with no gap. */
export function defineScreen<Params>(
  id: string,
  kind: Screen['kind'],
  component: ComponentType<ScreenProps<Params>>,
): Screen<Params> {
  return { id: `hotseat.${id}`, kind, load: () => Promise.resolve({ default: component }) };
}

/** The class that gives an element a seat's colour as `--accent`. */
export const seatClass = (seat: number): string => `p${seat + 1}`;

/** A seat's name in its colour, as typed, in any script. */
export function SeatName({ match, seat }: { match: Match; seat: number }): JSX.Element {
  return <bdi class={`hotseat-name ${seatClass(seat)}`}>{match.seats[seat].name}</bdi>;
}

/** What a round is called. */
export function roundName(match: Match, round: number): string {
  const last = tunedFor(match)(rounds);
  if (round === 0) return 'Opening round';
  return round === last ? 'Final round' : `Round ${round} of ${last}`;
}

/** A place, as in "2nd". */
export const ordinal = (place: number): string => ['1st', '2nd', '3rd', '4th'][place - 1];
