import { ticksIn, type Invariant } from '@fourship/core/sim';
import { thisWorld } from '../world.ts';

const LONGEST_WAIT_SECONDS = 60;

/** A run that is meant to have a crowd is not worth flying if none comes. */
export const opensWithEnemies: Invariant = ({ get }) => {
  const { schedule, streams } = get(thisWorld).plan;
  const wantsCrowd = schedule?.crowd.some(([, count]) => count > 0) ?? false;
  if (!wantsCrowd || streams.some(({ from }) => from <= ticksIn(LONGEST_WAIT_SECONDS))) return undefined;
  return `No enemy would join the crowd in its first ${LONGEST_WAIT_SECONDS} seconds.`;
};
