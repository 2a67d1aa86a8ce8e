import { hypot, isLive, sight, type Pilot, type Point } from '@fourship/core/sim';
import { Drop } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { PilotTuning } from '../pilots/tuning.ts';
import type { World } from '../world.ts';

/** Where a bot would like to be, and how much, against a likely hit's 1. It is there within `slack`. */
export interface Errand extends Point {
  urge: number;
  slack: number;
}

/** How far a bot strays from those who share its screen. */
const LEASH = 280;

const GEM_NOTICE = 520;
const DROP_NOTICE = 700;

function aim(errand: Errand, x: number, y: number, urge: number, slack: number): true {
  errand.x = x;
  errand.y = y;
  errand.urge = urge;
  errand.slack = slack;
  return true;
}

/** The nearest wreck, if this is the nearest bot to it. */
function rescue({ context, tuned }: World, pilot: Pilot, errand: Errand): boolean {
  const { present } = context.pilots;
  for (const wreck of present) {
    if (!wreck.down || wreck.parked) continue;
    const distance = hypot(wreck.x - pilot.x, wreck.y - pilot.y);
    const nearer = present.some(
      (other) => isLive(other) && hypot(wreck.x - other.x, wreck.y - other.y) < distance - 150,
    );
    if (!nearer) return aim(errand, wreck.x, wreck.y, 0.9, tuned(PilotTuning.reviveReach) * 0.45);
  }
  return false;
}

/** Keeps with the people in the run, or in a crew of bots with the rest of it. */
function regroup({ context }: World, pilot: Pilot, errand: Errand): boolean {
  const others = context.pilots.present.filter((other) => other !== pilot && isLive(other));
  const people = others.filter(({ bot }) => !bot);
  const group = people.length > 0 ? people : others;
  if (group.length === 0) return false;
  const x = group.reduce((sum, other) => sum + other.x, 0) / group.length;
  const y = group.reduce((sum, other) => sum + other.y, 0) / group.length;
  const distance = hypot(x - pilot.x, y - pilot.y);
  return distance > LEASH && aim(errand, x, y, Math.min(0.8, distance / 900), 0);
}

function fetchDrop(world: World, pilot: Pilot, errand: Errand): boolean {
  const { drops } = world;
  const eyes = world.context.get(sight);
  const hurt = world.ships[pilot.slot].hp < outfitOf(world, pilot.slot).maxHp * 0.7;
  let least = DROP_NOTICE;
  for (let drop = 0; drop < drops.count; drop++) {
    const distance = hypot(drops.x[drop] - pilot.x, drops.y[drop] - pilot.y);
    if (distance >= least || (drops.kind[drop] === Drop.repair && !hurt) || !eyes.sees(drops.x[drop], drops.y[drop]))
      continue;
    least = distance;
    aim(errand, drops.x[drop], drops.y[drop], 0.45, 0);
  }
  return least < DROP_NOTICE;
}

function huntBoss({ bosses, context }: World, pilot: Pilot, errand: Errand): boolean {
  if (bosses.count === 0 || !context.get(sight).sees(bosses.x[0], bosses.y[0])) return false;
  return hypot(bosses.x[0] - pilot.x, bosses.y[0] - pilot.y) > 320 && aim(errand, bosses.x[0], bosses.y[0], 0.3, 0);
}

function fetchGem({ gems, context }: World, pilot: Pilot, errand: Errand): boolean {
  const eyes = context.get(sight);
  const atX = pilot.x;
  const atY = pilot.y;
  let best = -1;
  let most = 0;
  for (let gem = 0; gem < gems.count; gem++) {
    const dx = gems.x[gem] - atX;
    const dy = gems.y[gem] - atY;
    const squared = dx * dx + dy * dy;
    if (squared > GEM_NOTICE * GEM_NOTICE || gems.pulled[gem]) continue;
    const worth = gems.value[gem] / (squared + 10_000);
    if (worth <= most || (!eyes.total && !eyes.sees(gems.x[gem], gems.y[gem]))) continue;
    most = worth;
    best = gem;
  }
  return best >= 0 && aim(errand, gems.x[best], gems.y[best], 0.3, 0);
}

/** Sets the most pressing errand. With nothing to do, a bot drifts back to the middle unless it has company. */
export function chooseErrand(world: World, pilot: Pilot, errand: Errand, goal: Readonly<Point> | undefined): void {
  if (goal) {
    aim(errand, goal.x, goal.y, 0.8, 12);
    return;
  }
  if (rescue(world, pilot, errand) || regroup(world, pilot, errand) || fetchDrop(world, pilot, errand)) return;
  if (huntBoss(world, pilot, errand) || fetchGem(world, pilot, errand)) return;
  aim(errand, 0, 0, world.context.pilots.present.length > 1 ? 0 : 0.1, 300);
}
