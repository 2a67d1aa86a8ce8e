import { isLive } from '@fourship/core/sim';
import { sourcesFor } from '../horde/damage-enemy.ts';
import { Tally } from '../state.ts';
import type { World } from '../world.ts';

/** Each pilot's credit for what their hull and their bombs do. */
export const OTHER_SOURCES = sourcesFor(Tally.other);

export function useTraits({ context, catalogue, ships, field }: World): void {
  for (const pilot of context.pilots.present) {
    if (isLive(pilot)) catalogue.traits[ships[pilot.slot].hull]?.act(field, pilot, OTHER_SOURCES[pilot.slot]);
  }
}
