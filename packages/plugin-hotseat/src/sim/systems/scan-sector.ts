import { sight, tunable, type Sight, type TickContext } from '@fourship/core/sim';
import { briefing } from '../briefing.ts';
import { chartAround } from '../chart.ts';
import { ambushes, ambushMarked, caches, chart } from '../state.ts';
import { haul } from '../trials.ts';

/** How far the fog is from the pilot. */
export const sensorRange = tunable('Hotseat.SENSOR_RANGE', {
  label: 'Sensor range',
  group: 'Hotseat',
  unit: 'units',
  default: 420,
  min: 250,
  max: 1500,
  trial: haul,
  description: 'How far a pilot sees into the fog. From about 750, the fog is off the screen.',
});

/** The fog of war: a pilot sees what is within sensor range now, and nothing else. */
export function createFog({ pilots, tuned }: TickContext): Sight {
  return {
    total: false,
    sees(x, y) {
      if (pilots.present.length === 0) return false;
      const range = tuned(sensorRange);
      const dx = x - pilots.present[0].x;
      const dy = y - pilots.present[0].y;
      return dx * dx + dy * dy <= range * range;
    },
  };
}

/** Charts what is in sight. Out of sight, the map keeps what was last seen, true or not. */
export function scanSector({ get, pilots, state, tuned }: TickContext): void {
  const { size, sites } = get(briefing).sector;
  const fog = get(sight);
  const { known, stock } = state(caches);
  for (const { x, y } of pilots.present) chartAround(state(chart).explored, size, x, y, tuned(sensorRange));
  for (let site = 0; site < sites.length; site++) if (fog.sees(sites[site].x, sites[site].y)) known[site] = stock[site];
}

/** A pilot who has a ghost in sight as it hides its ambush knows where that is from then on. */
export function spotAmbushes({ get, state, events, time }: TickContext): void {
  const { spotted, sprung } = state(ambushes);
  get(briefing).ambushes.forEach(({ x, y, owner, hiddenAt }, row) => {
    if (hiddenAt !== time || spotted[row] || sprung[row] || !get(sight).sees(x, y)) return;
    spotted[row] = 1;
    Object.assign(events(ambushMarked).add(), { owner, x, y });
  });
}
