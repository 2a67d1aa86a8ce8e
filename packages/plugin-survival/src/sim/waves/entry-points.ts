import { isLive, type Pilot } from '@fourship/core/sim';
import { HEADING_X, HEADING_Y } from '../headings.ts';
import type { World } from '../world.ts';
import { pressureOf } from './pressure.ts';
import { WaveTuning } from './tuning.ts';

const TRIES = 8;

/** An entry keeps this part of its distance from the other pilots too. */
const CLEARANCE = 0.8;

/** Scratch: the answer of `findEntry`, in whole units. */
export const entry = { x: 0, y: 0 };

/** How far from a pilot enemies enter. */
export function entryDistance(world: World): number {
  return (
    (world.tuned(WaveTuning.distance) * (pressureOf(world).crew > 1 ? world.mechanics.crews.entryDistance : 1)) | 0
  );
}

/** While the arena has room, the crowd enters no nearer to any pilot than this. */
export function leastEntryDistance(world: World): number {
  if (!world.plan.schedule) return Infinity;
  return entryDistance(world) * (pressureOf(world).crew > 1 ? CLEARANCE : 1);
}

/** Whether a point is in the arena and at least `clearance` from every live pilot. */
export function isClear({ context, rules }: World, x: number, y: number, clearance: number): boolean {
  if (Math.abs(x) * 2 > rules.width || Math.abs(y) * 2 > rules.height) return false;
  const { present } = context.pilots;
  for (let at = 0; at < present.length; at++) {
    const pilot = present[at];
    const dx = pilot.x - x;
    const dy = pilot.y - y;
    if (dx * dx + dy * dy < clearance * clearance && isLive(pilot)) return false;
  }
  return true;
}

/**
 * Sets `entry` to a point from `distance` to `distance + depth` from this pilot. When the arena has little room it
 * comes closer, and at last gives the farthest corner.
 */
export function findEntry(world: World, pilot: Pilot, distance: number, depth: number): void {
  const { waveChance, rules } = world;
  for (let attempt = 0; attempt < TRIES * 2; attempt++) {
    const least = attempt < TRIES ? distance : distance >> 1;
    const heading = waveChance.below(256);
    const reach = least + waveChance.below(depth);
    entry.x = (pilot.x + HEADING_X[heading] * reach) | 0;
    entry.y = (pilot.y + HEADING_Y[heading] * reach) | 0;
    if (isClear(world, entry.x, entry.y, (least * CLEARANCE) | 0)) return;
  }
  entry.x = (pilot.x > 0 ? -rules.width / 2 : rules.width / 2) | 0;
  entry.y = (pilot.y > 0 ? -rules.height / 2 : rules.height / 2) | 0;
}
