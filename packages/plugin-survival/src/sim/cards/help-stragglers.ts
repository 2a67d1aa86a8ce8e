import { ticksIn } from '@fourship/core/sim';
import { changes } from '../changes.ts';
import type { World } from '../world.ts';
import { grantXp, xpNeeded } from './levels.ts';

/** In the first minute, nobody is left without the first three cards, whoever takes the gems. */
export function helpStragglers(world: World): void {
  const { context, ships } = world;
  const due = world.mechanics.levels.dueSeconds.findIndex((second) => ticksIn(second) === context.time) + 2;
  if (due < 2 || !world.plan.schedule) return;
  if (!changes.promisesFirstCards(context) && !context.pilots.present.some(({ slot }) => ships[slot].level >= due))
    return;
  for (const pilot of context.pilots.live()) {
    const ship = ships[pilot.slot];
    while (ship.level < due) grantXp(world, pilot, Math.max(1, xpNeeded(world, ship.level) - ship.xp));
  }
}
