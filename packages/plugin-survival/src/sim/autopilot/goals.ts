import { centroid, hypot, isLive, sight, type Pilot } from '@fourship/core/sim';
import type { AutopilotGoal, Errand } from '@fourship/kit/sim';
import { Drop } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { PilotTuning } from '../pilots/tuning.ts';
import { thisWorld, type World } from '../world.ts';

/** How far a bot strays from those who share its screen. */
const LEASH = 280;

const GEM_NOTICE = 520;
const DROP_NOTICE = 700;

type FindErrand = (world: World, pilot: Readonly<Pilot>) => Errand | undefined;

/** The nearest wreck, if this is the nearest bot to it. */
const rescue: FindErrand = ({ context, tuned }, pilot) => {
  const { present } = context.pilots;
  const wreck = present.find(({ x, y, down, parked }) => {
    const isNearer = (other: Pilot): boolean => hypot(x - other.x, y - other.y) < hypot(x - pilot.x, y - pilot.y) - 150;
    return down && !parked && !present.some((other) => isLive(other) && isNearer(other));
  });
  return wreck && { x: wreck.x, y: wreck.y, urge: 0.9, slack: tuned(PilotTuning.reviveReach) * 0.45 };
};

/** Keeps with the people in the run, or in a crew of bots with the rest of it. */
const regroup: FindErrand = ({ context }, pilot) => {
  const others = context.pilots.live().filter((other) => other !== pilot);
  if (others.length === 0) return undefined;
  const people = others.filter(({ bot }) => !bot);
  const { x, y } = centroid(people.length > 0 ? people : others);
  const distance = hypot(x - pilot.x, y - pilot.y);
  return distance > LEASH ? { x, y, urge: Math.min(0.8, distance / 900), slack: 0 } : undefined;
};

const fetchDrop: FindErrand = (world, pilot) => {
  const { x, y, kind, count } = world.drops;
  const eyes = world.context.get(sight);
  const hurt = world.ships[pilot.slot].hp < outfitOf(world, pilot.slot).maxHp * 0.7;
  let best = -1;
  let least = DROP_NOTICE;
  for (let drop = 0; drop < count; drop++) {
    const distance = hypot(x[drop] - pilot.x, y[drop] - pilot.y);
    if (distance >= least || (kind[drop] === Drop.repair && !hurt) || !eyes.sees(x[drop], y[drop])) continue;
    least = distance;
    best = drop;
  }
  return best < 0 ? undefined : { x: x[best], y: y[best], urge: 0.45, slack: 0 };
};

const huntBoss: FindErrand = ({ bosses: { x, y, count }, context }, pilot) => {
  if (count === 0 || !context.get(sight).sees(x[0], y[0])) return undefined;
  return hypot(x[0] - pilot.x, y[0] - pilot.y) > 320 ? { x: x[0], y: y[0], urge: 0.3, slack: 0 } : undefined;
};

const fetchGem: FindErrand = ({ gems, context }, { x, y }) => {
  const eyes = context.get(sight);
  let best = -1;
  let most = 0;
  for (let gem = 0; gem < gems.count; gem++) {
    const dx = gems.x[gem] - x;
    const dy = gems.y[gem] - y;
    const squared = dx * dx + dy * dy;
    if (squared > GEM_NOTICE * GEM_NOTICE || gems.pulled[gem]) continue;
    const worth = gems.value[gem] / (squared + 10_000);
    if (worth <= most || (!eyes.total && !eyes.sees(gems.x[gem], gems.y[gem]))) continue;
    most = worth;
    best = gem;
  }
  return best < 0 ? undefined : { x: gems.x[best], y: gems.y[best], urge: 0.3, slack: 0 };
};

/** With nothing to do, a bot drifts back to the middle unless it has company. */
const drift: FindErrand = ({ context }) => ({
  x: 0,
  y: 0,
  urge: context.pilots.present.length > 1 ? 0 : 0.1,
  slack: 300,
});

function goal(id: string, priority: number, find: FindErrand): AutopilotGoal {
  return { id: `survival.${id}`, priority, errandFor: (context, pilot) => find(context.get(thisWorld), pilot) };
}

/** The built-in errands. Their priorities leave room for others' in between. */
export const GOALS: readonly AutopilotGoal[] = [
  goal('rescue', 50, rescue),
  goal('regroup', 40, regroup),
  goal('fetch-drop', 30, fetchDrop),
  goal('hunt-boss', 20, huntBoss),
  goal('fetch-gem', 10, fetchGem),
  goal('drift', 0, drift),
];
