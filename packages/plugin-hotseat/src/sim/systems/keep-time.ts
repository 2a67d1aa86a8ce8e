import { ticksIn, tunable, type TickContext } from '@fourship/core/sim';
import { briefing, ROUTE_STEP } from '../briefing.ts';
import { route, sortieState } from '../state.ts';
import { haul, lastRound } from '../trials.ts';
import type { Tuned } from '../tuned.ts';

/** How many sorties each seat flies. */
export const rounds = tunable('Hotseat.ROUNDS', {
  label: 'Rounds',
  group: 'Hotseat',
  unit: 'rounds',
  default: 5,
  min: 1,
  max: 9,
  integer: true,
  trial: haul,
  description: 'How many sorties each seat flies in a full match.',
});

/** How long each sortie lasts. */
export const sortieSeconds = tunable('Hotseat.SORTIE_SECONDS', {
  label: 'Sortie length',
  group: 'Hotseat',
  unit: 's',
  default: 45,
  min: 2,
  max: 120,
  trial: haul,
  description: 'How long a sortie of a full match lasts. The clock stops while a card is being picked.',
});

/** What caches count for in the last round. */
export const finalMultiplier = tunable('Hotseat.FINAL_MULTIPLIER', {
  label: 'Final round multiplier',
  group: 'Hotseat',
  unit: '×',
  default: 2,
  min: 1,
  max: 4,
  integer: true,
  trial: lastRound,
  description: 'Multiplies the caches found in the final round. Cargo carried into that round counts once.',
});

/** What a round multiplies its caches by. */
export function multiplierIn(round: number, tuned: Tuned): number {
  return round >= tuned(rounds) ? tuned(finalMultiplier) : 1;
}

/** Sets the sortie's clock and its stakes. */
export function startClock({ get, state, tuned }: TickContext): void {
  const { round } = get(briefing);
  const sortie = state(sortieState);
  sortie.deadline = ticksIn(tuned(sortieSeconds));
  sortie.roundsLeft = Math.max(0, tuned(rounds) - round);
  sortie.multiplier = multiplierIn(round, tuned);
}

/** Notes where the pilot is, for ghosts and for the end of the match. */
export function traceRoute({ pilots, state, time }: TickContext): void {
  const pilot = pilots.present.at(0);
  if (!pilot || time % ROUTE_STEP !== 0) return;
  const points = state(route);
  const row = points.add();
  points.x[row] = Math.round(pilot.x);
  points.y[row] = Math.round(pilot.y);
}

/** A sortie cannot be lost. It ends when its time is up. */
export function endSortie({ state, time, end }: TickContext): void {
  if (time >= state(sortieState).deadline) end('won');
}
