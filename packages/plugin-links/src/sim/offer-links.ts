import { ticksIn, type TickContext } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { link } from './kind.ts';
import { offerInterval } from './tuning.ts';

/** The first offer comes this far into the first interval. */
const FIRST = 0.15;

/** In a run with waves, the whole crew is offered links now and then, beside the cards that they earn. */
export function offerLinks(context: TickContext): void {
  const interval = context.tuned(offerInterval);
  if (interval === 0 || context.time % ticksIn(interval) !== ticksIn(interval * FIRST)) return;
  const game = context.get(field);
  if (game.rules.schedule === 'none' || game.rules.carriedBuilds || context.content(link.table).length === 0) return;
  for (const pilot of context.pilots.present) {
    if (!pilot.parked && context.state(link.racks)[pilot.slot].count < link.most) game.grantCard(pilot, link.id);
  }
}
