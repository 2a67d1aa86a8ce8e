import type { Invariant } from '@fourship/core/sim';
import { waves } from '../../contract/index.ts';
import { thisWorld } from '../world.ts';
import { wavesIn } from './wave-plan.ts';

const LONGEST_WAIT_SECONDS = 60;

/** A run that is meant to have a crowd is not worth flying if none comes, in whichever sector it is flown. */
export const opensWithEnemies: Invariant = ({ get, content }) => {
  const { schedule } = get(thisWorld).plan;
  if (!schedule?.crowd.some(([, count]) => count > 0)) return undefined;
  const rows = content(waves);
  for (const sector of new Set([undefined, ...rows.map((row) => row.sector)])) {
    const own = wavesIn(rows, schedule.id, sector);
    if (own.some(({ from, weight = 0 }) => weight > 0 && from <= LONGEST_WAIT_SECONDS)) continue;
    const where = sector === undefined ? '' : `, in the sector "${sector}"`;
    return `No enemy would join the crowd in its first ${LONGEST_WAIT_SECONDS} seconds${where}.`;
  }
  return undefined;
};
