import { clamp, type TickContext } from '@fourship/core/sim';
import { SHIP_RADIUS } from '@fourship/plugin-survival/contract';
import { briefing } from '../briefing.ts';

/** A match makes the arena as large as its sector. A sortie flown on its own has the largest, so it stops here. */
export function keepInSector({ get, pilots }: TickContext): void {
  const edge = get(briefing).sector.size / 2 - SHIP_RADIUS;
  for (const pilot of pilots.present) {
    pilot.x = clamp(pilot.x, -edge, edge);
    pilot.y = clamp(pilot.y, -edge, edge);
  }
}
