import { isLive, ticksIn, type Pilot, type Tunable } from '@fourship/core/sim';
import { Button, SHIP_RADIUS, warped } from '../../contract/index.ts';
import { logFor, type World } from '../world.ts';
import { roomAhead } from './move-pilots.ts';
import { outfitOf } from './outfit.ts';
import { PilotTuning } from './tuning.ts';

/** The ticks that this pilot's warp or decoy takes to come back. */
export function rechargeTicks(world: World, slot: number, cooldown: Tunable): number {
  return Math.max(1, ticksIn(world.tuned(cooldown) / Math.max(0.1, 1 + outfitOf(world, slot).stats.recharge)));
}

function startWarp(world: World, pilot: Pilot): void {
  const ship = world.ships[pilot.slot];
  const distance = roomAhead(world, pilot, world.tuned(PilotTuning.warpDistance));
  ship.dashLeft = world.mechanics.ships.warpTicks;
  ship.warpWait = rechargeTicks(world, pilot.slot, PilotTuning.warpCooldown);
  const event = logFor(world, warped, pilot);
  event.x2 = pilot.x + ship.headingX * distance;
  event.y2 = pilot.y + ship.headingY * distance;
}

/** A warp is a short dash along the ship's heading, out of harm all the way. */
export function warpPilots(world: World): void {
  for (const pilot of world.context.pilots.present) {
    if (!isLive(pilot)) continue;
    const ship = world.ships[pilot.slot];
    if (ship.dashLeft > 0) ship.dashLeft--;
    if (ship.warpWait > 0) ship.warpWait--;
    if (ship.warpWait === 0 && world.context.input(pilot.slot).buttons & Button.warp) startWarp(world, pilot);
    if (ship.dashLeft === 0) continue;
    const step = roomAhead(world, pilot, world.tuned(PilotTuning.warpDistance) / world.mechanics.ships.warpTicks);
    pilot.x += ship.headingX * step;
    pilot.y += ship.headingY * step;
    world.arena.keepClear(pilot, SHIP_RADIUS);
  }
}
