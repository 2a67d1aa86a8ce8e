import type { Outcome, Run } from '@fourship/core/sim';
import { readFigures, type FigureValues } from '@fourship/kit/sim';
import type { ReplayEnding } from '@fourship/plugin-replay/contract';

/** What two runs are compared by. */
export interface Standing {
  /** Game time, in ticks. */
  readonly time: number;
  readonly outcome: Outcome;
  /** The run's, and its pilot's if there is only one. */
  readonly figures: FigureValues;
}

/** How a replay ended. */
export function standingAt({ time, outcome, figures, pilots }: Omit<ReplayEnding, 'verified'>): Standing {
  const flown = pilots.filter((values) => Object.keys(values).length > 0);
  return { time, outcome, figures: { ...figures, ...(flown.length === 1 && flown[0]) } };
}

/** How a run stands. */
export function standingOf(run: Run): Standing {
  const pilots = run.pilots.present.map(({ slot }) => readFigures(run, slot, 'results'));
  return standingAt({ time: run.time, outcome: run.outcome, figures: readFigures(run, undefined, 'results'), pilots });
}

/** Positive when `mine` is the better. The score decides. In a game with none, a win does, and then a quicker win or a longer stand. */
export function compareStandings(mine: Standing, theirs: Standing): number {
  if ('score' in mine.figures && 'score' in theirs.figures) return mine.figures.score - theirs.figures.score;
  const [won, theyWon] = [mine, theirs].map(({ outcome }) => Number(outcome === 'won'));
  return won - theyWon || (won ? theirs.time - mine.time : mine.time - theirs.time);
}
