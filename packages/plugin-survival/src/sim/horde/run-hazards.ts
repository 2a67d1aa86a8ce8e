import { DT, isLive } from '@fourship/core/sim';
import { Hazard, SHIP_RADIUS, struck } from '../../contract/index.ts';
import { harm } from '../pilots/health.ts';
import type { World } from '../world.ts';

/** Whether a point is within `margin` of a hazard's edge, or inside it. */
export function isInHazard(hazards: World['hazards'], hazard: number, x: number, y: number, margin: number): boolean {
  const lineX = hazards.x2[hazard] - hazards.x[hazard];
  const lineY = hazards.y2[hazard] - hazards.y[hazard];
  const offX = x - hazards.x[hazard];
  const offY = y - hazards.y[hazard];
  const part = Math.max(0, Math.min(1, (offX * lineX + offY * lineY) / Math.max(1, lineX * lineX + lineY * lineY)));
  const dx = offX - lineX * part;
  const dy = offY - lineY * part;
  const reach = hazards.radius[hazard] + margin;
  return dx * dx + dy * dy < reach * reach;
}

function logStrike({ hazards, context }: World, hazard: number): void {
  const event = context.events(struck).add();
  event.x = hazards.x[hazard] | 0;
  event.y = hazards.y[hazard] | 0;
  event.x2 = hazards.x2[hazard] | 0;
  event.y2 = hazards.y2[hazard] | 0;
  event.radius = hazards.radius[hazard];
}

function catchPilots(world: World, hazard: number): void {
  const { hazards } = world;
  const effect = hazards.effect[hazard];
  hazards.caught[hazard] = 0;
  if (effect === Hazard.strike) logStrike(world, hazard);
  for (const pilot of world.context.pilots.present) {
    // Half a ship, so that a wingtip over the line is forgiven.
    if (!isLive(pilot) || !isInHazard(hazards, hazard, pilot.x | 0, pilot.y | 0, SHIP_RADIUS / 2)) continue;
    hazards.caught[hazard] |= 1 << pilot.slot;
    if (effect === Hazard.web) world.ships[pilot.slot].webbed = true;
    else if (effect === Hazard.strike) harm(world, pilot, hazards.damage[hazard], false, hazards.cause[hazard]);
    else if (effect === Hazard.acid) harm(world, pilot, hazards.damage[hazard] * DT, true, hazards.cause[hazard]);
  }
}

/** Once its telegraph is over, a strike lands, a web slows and acid burns. */
export function runHazards(world: World): void {
  const { hazards } = world;
  for (const pilot of world.context.pilots.present) if (!pilot.parked) world.ships[pilot.slot].webbed = false;
  for (let hazard = hazards.count - 1; hazard >= 0; hazard--) {
    if (hazards.age[hazard] >= hazards.warning[hazard]) catchPilots(world, hazard);
    if (hazards.age[hazard]++ >= hazards.life[hazard]) hazards.remove(hazard);
  }
}

/** Killing an enemy during its telegraph stops the attack. */
export function callOffHazards({ hazards }: World, owner: number): void {
  for (let hazard = hazards.count - 1; hazard >= 0; hazard--) {
    if (hazards.owner[hazard] === owner && hazards.age[hazard] < hazards.warning[hazard]) hazards.remove(hazard);
  }
}
