import { summarise, type Run } from '@fourship/core/sim';

/** The count of enemies that `GET api/rooms` and `bots --json` were released with. It is 0 in a game that has none. */
export function releasedCount(run: Run | undefined): number {
  return run ? summarise(run).enemies : 0;
}
