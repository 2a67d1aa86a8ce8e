import {
  hypot,
  isLive,
  NEUTRAL_INPUT,
  sight,
  toAxis,
  type Autopilot,
  type Input,
  type Pilot,
  type Point,
} from '@fourship/core/sim';
import { autopilotGoals, type Errand } from '@fourship/kit/sim';
import { Button, pickCommand } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import type { World } from '../world.ts';
import { chooseCard } from './choose-card.ts';
import { STAY, WAY_X, WAY_Y, WAYS } from './compass.ts';
import { weighDangers, type Dangers } from './weigh-dangers.ts';

/** A bot decides this often, and holds its controls in between: a quarter of a second, as a person might. */
const TICKS_BETWEEN_DECISIONS = 15;

/** How much it prefers to keep going the way it was. */
const STEADINESS = 0.06;

/** The cost of its best way at which it warps, and the crowd at which it drops a decoy. */
const WARP_AT = 0.9;
const DECOY_AT = 22;

function bestWay(pilot: Pilot, { cost }: Dangers, errand: Errand, last: number): number {
  const distance = hypot(errand.x - pilot.x, errand.y - pilot.y);
  const arrived = distance <= errand.slack;
  const pull = arrived ? 0 : errand.urge / distance;
  const wantX = (errand.x - pilot.x) * pull + WAY_X[last] * STEADINESS;
  const wantY = (errand.y - pilot.y) * pull + WAY_Y[last] * STEADINESS;
  let best = STAY;
  let most = (arrived || errand.urge === 0 ? errand.urge / 2 + STEADINESS * 1.1 : 0) - cost[STAY];
  for (let way = 0; way < WAYS; way++) {
    const score = WAY_X[way] * wantX + WAY_Y[way] * wantY - cost[way];
    if (score <= most) continue;
    most = score;
    best = way;
  }
  return best;
}

/** Aims at a boss in range while there is room to; otherwise auto-aim takes the nearest enemy. */
function aimAtBoss(world: World, pilot: Pilot, input: Input): void {
  const { bosses } = world;
  if (bosses.count === 0 || !world.context.get(sight).sees(bosses.x[0], bosses.y[0])) return;
  const distance = hypot(bosses.x[0] - pilot.x, bosses.y[0] - pilot.y);
  if (distance === 0 || distance > outfitOf(world, pilot.slot).weapons[0].range) return;
  if (world.arena.reach(pilot.x, pilot.y, bosses.x[0], bosses.y[0]) < 1) return;
  input.aimX = toAxis((bosses.x[0] - pilot.x) / distance);
  input.aimY = toAxis((bosses.y[0] - pilot.y) / distance);
}

/** A bot that dodges, collects, revives and picks cards, through the same inputs as a person. */
export function createAutopilot(world: World, slot: number): Autopilot {
  const { context } = world;
  const pilot = context.pilots.slots[slot];
  const dangers: Dangers = { cost: new Float64Array(WAYS + 1), crowd: 0 };
  const goals = [...context.all(autopilotGoals)].sort((a, b) => b.priority - a.priority);
  const ways = world.arena.createWays();
  let input = NEUTRAL_INPUT;
  let way = STAY;
  let decidedAt = -Infinity;

  function chooseErrand(): Errand {
    for (const { errandFor } of goals) {
      const errand = errandFor(context, pilot);
      if (errand) return errand;
    }
    return { x: pilot.x, y: pilot.y, urge: 0, slack: 0 };
  }

  /** Swings an errand that a solid hides to the way round, and keeps its distance. */
  function routed(errand: Errand): Errand {
    const heading = { x: 0, y: 0 };
    ways.leadTo([errand]);
    if (!ways.detour(pilot.x, pilot.y, heading)) return errand;
    const distance = hypot(errand.x - pilot.x, errand.y - pilot.y);
    return { ...errand, x: pilot.x + heading.x * distance, y: pilot.y + heading.y * distance };
  }

  function decide(goal: Readonly<Point> | undefined): Input {
    weighDangers(world, pilot, dangers);
    const errand = goal ? { x: goal.x, y: goal.y, urge: 0.8, slack: 12 } : chooseErrand();
    way = bestWay(pilot, dangers, routed(errand), way);
    const reviving = context.pilots.present.some(({ down }) => down);
    const buttons =
      Button.autoAim |
      (reviving ? Button.interact : 0) |
      (way !== STAY && dangers.cost[way] > WARP_AT ? Button.warp : 0) |
      (dangers.crowd >= DECOY_AT ? Button.decoy : 0);
    const decision = { moveX: toAxis(WAY_X[way]), moveY: toAxis(WAY_Y[way]), aimX: 0, aimY: 0, buttons };
    aimAtBoss(world, pilot, decision);
    return decision;
  }

  return {
    fly(goal) {
      if (!isLive(pilot)) return NEUTRAL_INPUT;
      // The run may have been taken back to an earlier tick.
      if (Math.abs(context.time - decidedAt) >= TICKS_BETWEEN_DECISIONS) {
        // Bots in different slots fall out of step at once, so that no one tick carries them all.
        decidedAt = context.time - ((context.time + slot * 4) % TICKS_BETWEEN_DECISIONS);
        input = decide(goal);
      }
      return input;
    },
    choose(how = 'best') {
      const offer = world.field.offer(slot);
      return (
        offer &&
        pickCommand.create({ card: how === 'first' ? 0 : chooseCard(world, offer), serial: offer.serial }, slot)
      );
    },
  };
}
