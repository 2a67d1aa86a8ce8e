import type { Run } from '@fourship/core/sim';
import {
  describeFigures,
  figures,
  pilotDetails,
  readFigures,
  type Breakdown,
  type PilotDetails,
} from '@fourship/kit/sim';
import { withReleasedSummary } from '../compat.ts';

/** What a pilot's card shows, in the player's language. It is a copy, so it outlasts their leaving. */
export interface PilotStanding {
  readonly slot: number;
  readonly figures: readonly string[];
  readonly breakdowns: readonly Breakdown[];
  readonly lines: NonNullable<PilotDetails['lines']>;
}

/** Asks the run's plugins how a pilot stands. */
export function standingOf(run: Run, slot: number): PilotStanding {
  const details = run.all(pilotDetails).map((detail) => detail(run, slot));
  return withReleasedSummary(run, {
    slot,
    figures: describeFigures(run.all(figures), readFigures(run, slot, 'results')),
    breakdowns: details.flatMap(({ breakdown }) => breakdown ?? []),
    lines: details.flatMap(({ lines = [] }) => lines),
  });
}
