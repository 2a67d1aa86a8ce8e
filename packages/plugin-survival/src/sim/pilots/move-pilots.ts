import { AXIS_MAX, clamp, DT, hypot, isLive, type Pilot } from '@fourship/core/sim';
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

/** A ship moves at stick × speed, with no inertia, and no faster on a diagonal. A warp has the helm while it lasts. */
export function movePilots(world: World): void {
  for (const pilot of world.context.pilots.present) {
    const ship = world.ships[pilot.slot];
    const { moveX, moveY } = world.context.input(pilot.slot);
    if (!isLive(pilot) || ship.dashLeft > 1 || (moveX === 0 && moveY === 0)) continue;
    const tilt = hypot(moveX, moveY);
    const step = speedOf(world, pilot.slot) * DT * Math.min(1, tilt / AXIS_MAX);
    ship.headingX = moveX / tilt;
    ship.headingY = moveY / tilt;
    pilot.x += ship.headingX * step;
    pilot.y += ship.headingY * step;
  }
}

export function keepInside({ rules }: World, pilot: Pilot): void {
  pilot.x = clamp(pilot.x, SHIP_RADIUS - rules.width / 2, rules.width / 2 - SHIP_RADIUS);
  pilot.y = clamp(pilot.y, SHIP_RADIUS - rules.height / 2, rules.height / 2 - SHIP_RADIUS);
}

export function keepInArena(world: World): void {
  for (const pilot of world.context.pilots.present) keepInside(world, pilot);
}
