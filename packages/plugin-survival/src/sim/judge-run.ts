import { isLive, ticksIn } from '@fourship/core/sim';
import { clockTicks } from './waves/pressure.ts';
import type { World } from './world.ts';

/** How long the downed wait for a pilot who is parked with their ship whole. */
const WAIT_FOR_PARKED = ticksIn(30);

function isWon(world: World): boolean {
  const { wonBy, seconds } = world.rules;
  // One tick past the end, so that a boss who is due at the end has arrived.
  if (wonBy === 'never' || clockTicks(world) <= ticksIn(seconds)) return false;
  return wonBy === 'time' || world.bosses.count === 0;
}

function isLost({ context, progress }: World): boolean {
  const { present } = context.pilots;
  const wrecked = !present.some(isLive) && present.some(({ down, parked }) => down && !parked);
  progress.deserted = wrecked ? progress.deserted + 1 : 0;
  return wrecked && (present.every(({ down }) => down) || progress.deserted > WAIT_FOR_PARKED);
}

/** Ends the run when its rules say so. Killing the last boss with the last breath is a win. */
export function judgeRun(world: World): void {
  if (isWon(world)) world.context.end('won');
  else if (world.rules.losable && isLost(world)) world.context.end('lost');
}
