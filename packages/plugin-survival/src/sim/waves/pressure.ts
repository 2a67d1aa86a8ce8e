import { TICKS_PER_SECOND, ticksIn } from '@fourship/core/sim';
import { MAX_ENEMIES, type Curve } from '../../contract/index.ts';
import { EnemyTuning } from '../horde/tuning.ts';
import type { Pressure } from '../scratch.ts';
import type { World } from '../world.ts';
import { applyOdds } from './odds.ts';
import { WaveTuning } from './tuning.ts';

/** Leaves room in the table for bosses and for what splits. */
const LARGEST_CROWD = MAX_ENEMIES - 2000;

export function createPressure(): Pressure {
  return {
    fresh: false,
    crew: 1,
    crewCrowd: 1,
    crowd: 0,
    health: 1,
    eliteHealth: 1,
    bossHealth: 1,
    damage: 1,
    speed: 1,
    healing: 1,
  };
}

/** Ticks on the schedule's clock. */
export function clockTicks({ context, rules }: World): number {
  return ticksIn(rules.startSecond) + context.time;
}

/** A curve's value at a time. */
export function valueAt(curve: Curve, second: number): number {
  if (curve.length === 1 || second <= curve[0][0]) return curve[0][1];
  let next = 1;
  while (next < curve.length - 1 && curve[next][0] < second) next++;
  const from = curve[next - 1];
  const to = curve[next];
  return Math.max(0, from[1] + ((to[1] - from[1]) * (second - from[0])) / (to[0] - from[0]));
}

function measure(world: World): void {
  const { pressure, tuned } = world;
  const { schedule } = world.plan;
  const difficulty = world.mechanics[world.rules.difficulty];
  const second = clockTicks(world) / TICKS_PER_SECOND;
  let flying = 0;
  for (const { parked } of world.context.pilots.present) if (!parked) flying++;
  const others = flying < 2 ? 0 : world.mechanics.crews.weight[flying - 2];
  const toughness =
    (schedule ? valueAt(schedule.toughness, second) : 1) * difficulty.health * tuned(EnemyTuning.health);
  const ferocity = (schedule ? valueAt(schedule.ferocity, second) : 1) * difficulty.damage * tuned(EnemyTuning.damage);
  const crowd = (schedule ? valueAt(schedule.crowd, second) : 0) * tuned(WaveTuning.crowd);
  pressure.crew = Math.max(1, flying);
  pressure.crewCrowd = schedule?.flood ? 1 : 1 + others * tuned(WaveTuning.crowdPerPilot);
  pressure.crowd = crowd * pressure.crewCrowd * (schedule?.flood ? 1 : difficulty.crowd);
  pressure.health = toughness * (1 + others * tuned(WaveTuning.healthPerPilot));
  pressure.bossHealth = toughness * tuned(EnemyTuning.bossHealth) * (1 + others * tuned(WaveTuning.bossHealthPerPilot));
  pressure.damage = ferocity * (1 + others * tuned(WaveTuning.damagePerPilot));
  pressure.speed = difficulty.speed * tuned(EnemyTuning.speed);
  pressure.healing = 1;
  applyOdds(pressure, world.odds[pressure.crew - 1], second);
  pressure.crowd = Math.min(LARGEST_CROWD, Math.round(pressure.crowd));
  pressure.eliteHealth = pressure.health * tuned(EnemyTuning.eliteHealth);
}

export function pressureOf(world: World): Readonly<Pressure> {
  if (!world.pressure.fresh) measure(world);
  return world.pressure;
}

/** Works the pressure out once for the rest of this tick. */
export function fixPressure(world: World): void {
  measure(world);
  world.pressure.fresh = true;
}

export function releasePressure({ pressure }: World): void {
  pressure.fresh = false;
}
