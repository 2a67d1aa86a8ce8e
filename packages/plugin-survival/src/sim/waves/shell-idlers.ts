import { definePerPilot, isLive, ticksIn, type Pilot, type Slice } from '@fourship/core/sim';
import { Hazard } from '../../contract/index.ts';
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

const CAMP_RADIUS = 60;

/** Nobody is shelled while they are finding the controls. */
const FIRST_SHELL = ticksIn(40);

const PATIENCE = ticksIn(8);
const TICKS_BETWEEN_SHELLS = ticksIn(2.5);
const SHELL_DAMAGE = 22;

function shell(world: World, { x, y }: Pilot): void {
  addHazard(
    world,
    { effect: Hazard.strike, x, y, radius: CAMP_RADIUS, warning: 1.2 },
    SHELL_DAMAGE * pressureOf(world).damage,
    0,
  );
}

/** The waves shell a pilot who keeps to one spot, so that no build can be left to play itself. */
export function shellIdlers(world: World): void {
  if (!world.plan.schedule || heldCount(world) > 0) return;
  for (const pilot of world.context.pilots.present) {
    if (pilot.parked) continue;
    const camp = world.context.state(camps)[pilot.slot];
    const dx = pilot.x - camp.x;
    const dy = pilot.y - camp.y;
    if (dx * dx + dy * dy > CAMP_RADIUS * CAMP_RADIUS || !isLive(pilot)) {
      camp.x = pilot.x;
      camp.y = pilot.y;
      camp.ticks = 0;
    } else if (
      ++camp.ticks >= PATIENCE &&
      (camp.ticks - PATIENCE) % TICKS_BETWEEN_SHELLS === 0 &&
      clockTicks(world) >= FIRST_SHELL
    ) {
      shell(world, pilot);
    }
  }
}
