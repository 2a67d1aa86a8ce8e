import { isLive, TICKS_PER_SECOND, ticksIn } from '@fourship/core/sim';
import { clockTicks } from './waves/pressure.ts';
import type { World } from './world.ts';

function isWon(world: World): boolean {
  const { wonBy, seconds } = world.rules;
  // One tick past the end, so that a boss who is due at the end has arrived.
  if (wonBy === 'never' || clockTicks(world) <= ticksIn(seconds)) return false;
  return wonBy === 'time' || world.bosses.count === 0;
}

function isLost({ context, progress, mechanics }: World): boolean {
  const { present } = context.pilots;
  const wrecked = !present.some(isLive) && present.some(({ down, parked }) => down && !parked);
  progress.deserted = wrecked ? progress.deserted + 1 : 0;
  return wrecked && (present.every(({ down }) => down) || progress.deserted > ticksIn(mechanics.crews.waitForParked));
}

/** What is left of the wait for a parked pilot, while there is one. */
export function secondsToLoss({ context, progress, mechanics }: World): number | undefined {
  if (progress.deserted === 0 || context.outcome !== 'running') return undefined;
  return mechanics.crews.waitForParked - progress.deserted / TICKS_PER_SECOND;
}

/** Ends the run when its rules say so. Killing the last boss with the last breath is a win. */
export function judgeRun(world: World): void {
  if (isWon(world)) world.context.end('won');
  else if (world.rules.losable && isLost(world)) world.context.end('lost');
}
