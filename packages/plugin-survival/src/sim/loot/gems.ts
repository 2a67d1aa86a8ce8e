import { DT, isLive, MAX_PILOTS } from '@fourship/core/sim';
import { gemsTaken, SHIP_RADIUS } from '../../contract/index.ts';
import { grantXp, xpRate } from '../cards/levels.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { keepRowClear } from '../solids.ts';
import { logFor, nextId, type World } from '../world.ts';
import { LootTuning } from './tuning.ts';

const TAKE_REACH = SHIP_RADIUS + 10;

/** Scratch, for the live pilots in join order. */
const slots = new Int32Array(MAX_PILOTS);
const pilotX = new Float64Array(MAX_PILOTS);
const pilotY = new Float64Array(MAX_PILOTS);
const pullSquared = new Float64Array(MAX_PILOTS);
/** How near a gem must be to be pulled or taken, squared. It is 0 in a place that no pilot has. */
const noticeSquared = new Float64Array(MAX_PILOTS);
const taken = new Float64Array(MAX_PILOTS);

/** When the table is full the value goes into another gem, so no XP is ever lost. */
export function dropGem(world: World, x: number, y: number, value: number): void {
  const { gems } = world;
  if (!(value > 0)) return;
  const id = nextId(world);
  const gem = gems.add();
  if (gem < 0) {
    gems.value[id % gems.count] += value;
    return;
  }
  gems.id[gem] = id;
  gems.x[gem] = x;
  gems.y[gem] = y;
  if (!world.arena.open) keepRowClear(world, gems.x, gems.y, gem, SHIP_RADIUS);
  gems.prevX[gem] = gems.x[gem];
  gems.prevY[gem] = gems.y[gem];
  gems.value[gem] = value;
}

function listCollectors(world: World): number {
  let count = 0;
  for (const pilot of world.context.pilots.present) {
    if (!isLive(pilot)) continue;
    const pull = world.tuned(LootTuning.magnet) * Math.max(0, 1 + outfitOf(world, pilot.slot).stats.magnet);
    slots[count] = pilot.slot;
    pilotX[count] = pilot.x;
    pilotY[count] = pilot.y;
    pullSquared[count] = pull * pull;
    noticeSquared[count] = Math.max(pull * pull, TAKE_REACH * TAKE_REACH);
    taken[count++] = 0;
  }
  noticeSquared.fill(0, count);
  return count;
}

/** Most gems are far from everybody, and this says so with no branch to go wrong. */
function isNoticed({ x, y }: World['gems'], gem: number): boolean {
  let noticed = 0;
  for (let at = 0; at < MAX_PILOTS; at++) {
    const dx = pilotX[at] - x[gem];
    const dy = pilotY[at] - y[gem];
    noticed |= +(dx * dx + dy * dy < noticeSquared[at]);
  }
  return noticed !== 0;
}

/** Gems drift to the nearest pilot once one comes near. One in reach of several goes to the first in join order. */
export function collectGems(world: World): void {
  const { gems } = world;
  const { x, y, prevX, prevY, pulled } = gems;
  const count = listCollectors(world);
  const step = world.tuned(LootTuning.gemSpeed) * DT;
  for (let gem = gems.count - 1; gem >= 0; gem--) {
    if (!pulled[gem] && !isNoticed(gems, gem)) continue;
    let taker = -1;
    let closest = 0;
    let least = Infinity;
    for (let at = 0; at < count && taker < 0; at++) {
      const dx = pilotX[at] - x[gem];
      const dy = pilotY[at] - y[gem];
      const squared = dx * dx + dy * dy;
      if (squared < TAKE_REACH * TAKE_REACH) taker = at;
      if (squared < pullSquared[at]) pulled[gem] = 1;
      if (squared >= least) continue;
      least = squared;
      closest = at;
    }
    if (taker >= 0) {
      taken[taker] += gems.value[gem];
      gems.remove(gem);
    } else if (pulled[gem]) {
      prevX[gem] = x[gem];
      prevY[gem] = y[gem];
      if (count === 0) continue;
      const part = Math.min(1, step / Math.sqrt(least));
      x[gem] += (pilotX[closest] - x[gem]) * part;
      y[gem] += (pilotY[closest] - y[gem]) * part;
    }
  }
  for (let at = 0; at < count; at++) {
    if (taken[at] === 0) continue;
    const pilot = world.context.pilots.slots[slots[at]];
    logFor(world, gemsTaken, pilot).value = taken[at];
    grantXp(world, pilot, taken[at] * xpRate(world, pilot));
  }
}
