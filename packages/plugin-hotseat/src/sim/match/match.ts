import {
  createRandom,
  createSetup,
  FourshipError,
  type JsonObject,
  type Origin,
  type Point,
  type Setup,
  type SimPlugin,
  type TunableValues,
} from '@fourship/core/sim';
import { SORTIE, type Deed } from '../state.ts';
import { rounds, sortieSeconds } from '../systems/keep-time.ts';
import { tunedIn, type Tuned } from '../tuned.ts';
import { checkSeats, type Seat } from './seats.ts';

/** What a seat chose in the opening round. */
export interface Opening {
  readonly hull: string;
  readonly weapon: string;
  /** An index of the seat's drop zones. */
  readonly zone: number;
}

/** One deed of a sortie. */
export interface LedgerEntry {
  readonly deed: Deed;
  readonly time: number;
  readonly subject: number;
}

/** All that the match needs to know of a sortie that has been flown. */
export interface Report {
  readonly ledger: readonly LedgerEntry[];
  readonly route: readonly number[];
  readonly end: Point;
  /** The pilot's build, as the next sortie's loadout. */
  readonly loadout: JsonObject;
  readonly chart: string;
  readonly known: readonly number[];
  /** Indices of the ambushes that the pilot knows of. */
  readonly spotted: readonly number[];
  readonly hidden?: Point & { readonly time: number };
}

/** A match: how it began, and each turn that has been taken. Everything else follows from these. */
export interface Match {
  /** The seed, revisions, tunable values and content that every sortie runs with. */
  readonly rules: Setup;
  readonly seats: readonly Seat[];
  /** It is a two-minute match. */
  readonly quick: boolean;
  /** Seats, in the order that they take their turns. */
  readonly order: readonly number[];
  /** In turn order. */
  readonly openings: readonly Opening[];
  /** In turn order, round after round. */
  readonly reports: readonly Report[];
}

/** Whose turn it is. The opening is round 0. */
export interface Turn {
  readonly round: number;
  readonly seat: number;
}

/** The choices behind a new match. */
export interface MatchRequest {
  readonly seed: number;
  readonly seats: readonly Seat[];
  /** Two minutes of flying, shared among the humans. */
  readonly quick?: boolean;
  readonly tunables?: TunableValues;
  /** Which live values those are. Every sortie is reported with it. */
  readonly origin?: Origin;
}

const QUICK_SECONDS = 120;

/** The rounds and the sortie length of a two-minute match. */
export function quickTunables(seats: readonly Seat[]): TunableValues {
  const humans = Math.max(1, seats.filter(({ human }) => human).length);
  const count = humans > 2 ? 2 : 3;
  return { [rounds.key]: count, [sortieSeconds.key]: QUICK_SECONDS / (count * humans) };
}

/** The turn order that a seed gives: a Fisher-Yates shuffle of the seats. */
export function turnOrder(seed: number, seats: number): number[] {
  return createRandom(seed, 'hotseat.order').shuffled(Array.from({ length: seats }, (_, seat) => seat));
}

/** A new match, with today's numbers fixed for the whole of it. */
export function createMatch(
  plugins: readonly SimPlugin[],
  { seed, seats, quick = false, tunables, origin }: MatchRequest,
): Match {
  checkSeats(seats);
  const values = { ...tunables, ...(quick ? quickTunables(seats) : {}) };
  const rules = createSetup(plugins, { seed, scenario: SORTIE, crew: [], tunables: values, origin });
  return { rules, seats, quick, order: turnOrder(seed, seats.length), openings: [], reports: [] };
}

/** Reads the tunables as they were when the match began. */
export function tunedFor({ rules }: Match): Tuned {
  return tunedIn(rules);
}

/** How many turns have been taken, the openings included. */
export function turnsTaken({ openings, reports }: Match): number {
  return openings.length + reports.length;
}

/** The turn with this index, counted from the first opening. */
export function turnAt({ order }: Match, index: number): Turn {
  return { round: Math.floor(index / order.length), seat: order[index % order.length] };
}

/** The turn that is due, unless the match is over. */
export function nextTurn(match: Match): Turn | undefined {
  const turn = turnAt(match, turnsTaken(match));
  return turn.round > tunedFor(match)(rounds) ? undefined : turn;
}

/** The match after the turn that is due. */
export function takeTurn(match: Match, move: { readonly opening: Opening } | { readonly report: Report }): Match {
  const round = nextTurn(match)?.round;
  if (round === undefined) throw new FourshipError('The match is over.');
  if ('opening' in move !== (round === 0)) throw new FourshipError('That turn belongs to another round.');
  return 'opening' in move
    ? { ...match, openings: [...match.openings, move.opening] }
    : { ...match, reports: [...match.reports, move.report] };
}

/** What a seat chose in the opening, which it must have played. */
export function openingOf({ openings, order }: Match, seat: number): Opening {
  return openings[order.indexOf(seat)];
}

/** The reports of a round that has closed, by seat. */
export function reportsOf({ reports, order, seats }: Match, round: number): Report[] {
  return seats.map((_, seat) => reports[(round - 1) * order.length + order.indexOf(seat)]);
}

/** How many rounds every seat has flown. */
export function roundsClosed({ reports, order }: Match): number {
  return Math.floor(reports.length / order.length);
}
