import { createRandom, FourshipError, MAX_NAME_LENGTH } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { MAX_SEATS } from '../briefing.ts';

/** One place in a match. */
export interface Seat {
  readonly name: string;
  readonly human: boolean;
}

/** The fewest seats in a match. */
export const MIN_SEATS = 2;

/** What AI seats are called, in every language. */
export const CALLSIGNS: readonly string[] = [
  'Magpie',
  'Cinder',
  'Quasar',
  'Jackdaw',
  'Halcyon',
  'Tinsel',
  'Corsair',
  'Nimbus',
  'Vesper',
  'Sprocket',
  'Marlin',
  'Zenith',
];

/** Names that a reader could not tell apart have the same key. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A callsign that is none of the names in `taken`. */
export function freeCallsign(seed: number, taken: readonly string[]): string {
  const keys = taken.map(keyOf);
  const free = createRandom(seed, 'hotseat.callsigns')
    .shuffled(CALLSIGNS)
    .filter((name) => !keys.includes(keyOf(name)));
  return free[0];
}

/** Why these seats cannot play, with the one at fault, unless they can. */
export function findSeatProblem(seats: readonly Seat[]): { seat?: number; message: string } | undefined {
  if (seats.length < MIN_SEATS || seats.length > MAX_SEATS) {
    return {
      message: t('A match has {min} to {max} seats, not {count}.', {
        min: MIN_SEATS,
        max: MAX_SEATS,
        count: seats.length,
      }),
    };
  }
  const keys = seats.map(({ name }) => keyOf(name));
  for (const [seat, key] of keys.entries()) {
    const values = { first: keys.indexOf(key) + 1, number: seat + 1, limit: MAX_NAME_LENGTH };
    if (key === '') return { seat, message: t('Seat {number} needs a name.', values) };
    if (seats[seat].name.length > MAX_NAME_LENGTH) {
      return { seat, message: t('The name of seat {number} is over {limit} characters long.', values) };
    }
    if (values.first < values.number)
      return { seat, message: t('Seats {first} and {number} have the same name: change one.', values) };
  }
  return undefined;
}

/** Throws unless these seats can play. */
export function checkSeats(seats: readonly Seat[]): void {
  const problem = findSeatProblem(seats);
  if (problem) throw new FourshipError(problem.message, { code: 'bad-seats' });
}

/** Reads a list such as `Ada,Bo,ai`, in which `ai` stands for an AI seat with a callsign. */
export function readSeats(list: string, seed: number): Seat[] {
  const names = list
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name !== '');
  return names.map((name, seat) => {
    const human = name.toLowerCase() !== 'ai';
    if (!human && seat < MAX_SEATS) names[seat] = freeCallsign(seed, names.slice(0, MAX_SEATS));
    return { name: names[seat], human };
  });
}
