import { defineTable, isLive, type Pilot, type Slice, type Table, type TickContext } from '@fourship/core/sim';
import { field, type Field, type Perk } from '@fourship/plugin-survival/contract';
import { link } from './kind.ts';
import { droneRope } from './tuning.ts';

const COLUMNS = { x: 'f32', y: 'f32', prevX: 'f32', prevY: 'f32', tower: 'u8' } as const;

/** The drones that make a crew up to two ends of a line, or three corners of an area. `tower` is a pilot's slot. */
export const linkDrones: Slice<Table<typeof COLUMNS>> = defineTable('links.drones', 2, COLUMNS);

/** The behaviour whose cards need three corners. */
export const ENCLOSING = 'links.kill-box';

const RADIUS = 12;

/** The part of the way to its place that a drone flies each tick. It lags, so a turn sweeps the line round. */
const EASE = 0.035;

/** Two drones trail this far to each side, as a part of the rope. */
const SPREAD = 0.75;

const place = { x: 0, y: 0 };

const encloses = ({ row }: Perk): boolean => row.behaviour === ENCLOSING;

function cornersWanted(game: Field, { slot }: Pilot): number {
  if (game.context.state(link.racks)[slot].count === 0) return 0;
  return game.readout(slot).perks.some(encloses) ? 3 : 2;
}

/** Drones trail the pilot who needs the most corners. */
export function towDrones(context: TickContext): void {
  const game = context.get(field);
  const drones = context.state(linkDrones);
  let tower: Pilot | undefined;
  let corners = 0;
  let live = 0;
  for (const pilot of context.pilots.present) {
    if (!isLive(pilot)) continue;
    live++;
    const wanted = cornersWanted(game, pilot);
    if (wanted > corners) [tower, corners] = [pilot, wanted];
  }
  const needed = Math.max(0, corners - live);
  drones.count = Math.min(drones.count, needed);
  if (!tower) return;
  const { headingX, headingY } = game.ships[tower.slot];
  const rope = context.tuned(droneRope);
  for (let drone = 0; drone < needed; drone++) {
    // One that a wall has cut off is reeled in, or it would stay behind that wall.
    if (drone === drones.count || game.arena.reach(tower.x, tower.y, drones.x[drone], drones.y[drone]) < 1) {
      if (drone === drones.count) drones.add();
      drones.x[drone] = tower.x;
      drones.y[drone] = tower.y;
    }
    const aside = needed === 1 ? 0 : (drone * 2 - 1) * SPREAD;
    drones.tower[drone] = tower.slot;
    place.x = drones.prevX[drone] = drones.x[drone];
    place.y = drones.prevY[drone] = drones.y[drone];
    place.x += (tower.x - (headingX + headingY * aside) * rope - place.x) * EASE;
    place.y += (tower.y - (headingY - headingX * aside) * rope - place.y) * EASE;
    game.arena.keepClear(place, RADIUS);
    drones.x[drone] = place.x;
    drones.y[drone] = place.y;
  }
}
