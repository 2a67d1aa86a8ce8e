import { definePerPilot, isLive, ticksIn, type Pilot, type Slice } from '@fourship/core/sim';
import { Cause, Hazard } from '../../contract/index.ts';
import { addHazard } from '../horde/attack.ts';
import type { World } from '../world.ts';
import { clockTicks, pressureOf } from './pressure.ts';
import { heldCount } from './top-up-crowd.ts';

/** Where each pilot has been keeping to, and for how many ticks. */
export const camps: Slice<readonly { x: number; y: number; ticks: number }[]> = definePerPilot('survival.camps', {
  x: 0,
  y: 0,
  ticks: 0,
});

function shell(world: World, { x, y }: Pilot): void {
  const { radius, warning, damage } = world.mechanics.idlers;
  addHazard(
    world,
    { effect: Hazard.strike, x, y, radius, warning },
    damage * pressureOf(world).damage,
    0,
    Cause.shelling,
  );
}

/** The waves shell a pilot who keeps to one spot, so that no build can be left to play itself. */
export function shellIdlers(world: World): void {
  if (!world.plan.schedule || heldCount(world) > 0) return;
  const { radius, patience, interval, firstSecond } = world.mechanics.idlers;
  for (const pilot of world.context.pilots.present) {
    if (pilot.parked) continue;
    const camp = world.context.state(camps)[pilot.slot];
    const dx = pilot.x - camp.x;
    const dy = pilot.y - camp.y;
    if (dx * dx + dy * dy > radius * radius || !isLive(pilot)) {
      camp.x = pilot.x;
      camp.y = pilot.y;
      camp.ticks = 0;
    } else if (
      ++camp.ticks >= ticksIn(patience) &&
      (camp.ticks - ticksIn(patience)) % ticksIn(interval) === 0 &&
      clockTicks(world) >= ticksIn(firstSecond)
    ) {
      shell(world, pilot);
    }
  }
}
