import { defineTable, type Pilot, type Slice, type Table } from '@fourship/core/sim';
import { changes } from '../changes.ts';
import type { World } from '../world.ts';
import { outfitOf } from './outfit.ts';

const COLUMNS = { slot: 'u8', screen: 'u32', health: 'f64', x: 'f64', y: 'f64', kills: 'u32' } as const;

/** People who have left, as they were. `health` is a share of their most, and 0 for a wreck. */
export const leavers: Slice<Table<typeof COLUMNS>> = defineTable('survival.leavers', 16, COLUMNS, { since: 2 });

/** Notes how a person's ship stood as they left. */
export function keepLeaver(world: World, { slot, screen, x, y, bot }: Pilot): void {
  if (bot || !changes.keepsLeavers(world.context)) return;
  const left = world.context.state(leavers);
  const { hp, kills } = world.ships[slot];
  if (left.count === left.capacity) left.remove(0);
  const row = left.add();
  left.slot[row] = slot;
  left.screen[row] = screen;
  left.health[row] = Math.min(1, hp / outfitOf(world, slot).maxHp);
  left.x[row] = x;
  left.y[row] = y;
  left.kills[row] = kills;
}

/** A screen cannot tell one person from another, so whoever joins it takes up the ship that was left there. */
export function restoreLeaver(world: World, pilot: Pilot): void {
  const left = world.context.state(leavers);
  const rows = Array.from({ length: left.count }, (_, row) => row).filter((row) => left.screen[row] === pilot.screen);
  const row = rows.find((each) => left.slot[each] === pilot.slot) ?? rows.at(0);
  if (row === undefined || pilot.bot) return;
  const ship = world.ships[pilot.slot];
  ship.hp *= left.health[row];
  ship.kills = left.kills[row];
  if (ship.hp === 0) Object.assign(pilot, { down: true, x: left.x[row], y: left.y[row] });
  left.remove(row);
}
