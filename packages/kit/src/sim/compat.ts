import { summarise, type RunSummary, type TickContext } from '@fourship/core/sim';

/** The fields that `sim --json` and a trial's samples were released with. Those that a game lacks are 0 or empty. */
export function releasedFields(context: TickContext): RunSummary {
  return summarise(context);
}
