import { AXIS_MAX, DT, hypot, isLive, type Pilot } from '@fourship/core/sim';
import { SHIP_RADIUS } from '../../contract/index.ts';
import type { World } from '../world.ts';
import { outfitOf } from './outfit.ts';
import { PilotTuning } from './tuning.ts';

/** Units a second at full tilt. */
export function speedOf(world: World, slot: number): number {
  const { pace, webbed } = world.ships[slot];
  const drag = webbed ? world.tuned(PilotTuning.webbedSpeed) : 1;
  return world.tuned(PilotTuning.speed) * Math.max(0, 1 + outfitOf(world, slot).stats.speed) * pace * drag;
}

/** How much of `distance` a ship can fly along its heading before a solid stops it. */
export function roomAhead({ arena, ships }: World, { slot, x, y }: Pilot, distance: number): number {
  const { headingX, headingY } = ships[slot];
  return arena.open ? distance : distance * arena.reach(x, y, x + headingX * distance, y + headingY * distance);
}

/** A ship moves at stick × speed, with no inertia, and no faster on a diagonal. A warp has the helm while it lasts. */
export function movePilots(world: World): void {
  for (const pilot of world.context.pilots.present) {
    const ship = world.ships[pilot.slot];
    const { moveX, moveY } = world.context.input(pilot.slot);
    if (!isLive(pilot) || ship.dashLeft > 1 || (moveX === 0 && moveY === 0)) continue;
    const tilt = hypot(moveX, moveY);
    ship.headingX = moveX / tilt;
    ship.headingY = moveY / tilt;
    const step = roomAhead(world, pilot, speedOf(world, pilot.slot) * DT * Math.min(1, tilt / AXIS_MAX));
    pilot.x += ship.headingX * step;
    pilot.y += ship.headingY * step;
  }
}

/** A ship slides along the arena's walls and round its solids. */
export function keepInArena({ arena, context }: World): void {
  for (const pilot of context.pilots.present) arena.keepClear(pilot, SHIP_RADIUS);
}
