import { isLive, sight, TICKS_PER_SECOND, type Pilot, type Sight } from '@fourship/core/sim';
import { FROZEN_ABOVE, Hazard, HOSTILE_SHOT_RADIUS, SHIP_RADIUS } from '../../contract/index.ts';
import { isInHazard } from '../horde/run-hazards.ts';
import { speedOf } from '../pilots/move-pilots.ts';
import type { World } from '../world.ts';
import { STAY, WAY_X, WAY_Y, WAYS } from './compass.ts';

/** What a bot sees of the threats about it. */
export interface Dangers {
  /** The cost of each way, and of standing still. About 1 is one likely hit. */
  readonly cost: Float64Array;
  /** How many enemies are near. */
  crowd: number;
}

/** Seconds ahead that a bot thinks. */
const HORIZON = 0.55;

const NOTICE = 250;
const MOST_WEIGHED = 64;
const ENEMY_MARGIN = 34;
const SHOT_MARGIN = 18;
const TEAMMATE_MARGIN = 60;
const WALL_MARGIN = 220;
const SOLID_NOTICE = 60;

/** Scratch: the threat being weighed, from the pilot. */
const threat = { x: 0, y: 0, vx: 0, vy: 0, reach: 0, margin: 0, weight: 0, speed: 0 };

/** Charges each way for how near it would pass to the threat, and how soon. */
function weighThreat(cost: Float64Array): void {
  const { x, y, vx, vy, reach, margin, weight, speed } = threat;
  for (let way = 0; way <= WAYS; way++) {
    const closingX = vx - WAY_X[way] * speed;
    const closingY = vy - WAY_Y[way] * speed;
    const when = Math.max(
      0.08,
      Math.min(HORIZON, -(x * closingX + y * closingY) / (closingX * closingX + closingY * closingY + 1)),
    );
    const missX = x + closingX * when;
    const missY = y + closingY * when;
    const squared = missX * missX + missY * missY;
    if (squared >= (reach + margin) * (reach + margin)) continue;
    const nearness = Math.min(1.3, 1 - (Math.sqrt(squared) - reach) / margin);
    cost[way] += weight * nearness * nearness * (1.25 - when / HORIZON);
  }
}

function weighEnemies({ enemies, catalogue }: World, pilot: Pilot, eyes: Sight, dangers: Dangers): void {
  const { x, y, prevX, prevY, kind, elite, chill } = enemies;
  const atX = pilot.x;
  const atY = pilot.y;
  let weighed = 0;
  for (let row = 0; row < enemies.count; row++) {
    const dx = x[row] - atX;
    const dy = y[row] - atY;
    const squared = dx * dx + dy * dy;
    if (squared > NOTICE * NOTICE || chill[row] > FROZEN_ABOVE + 20 || (!eyes.total && !eyes.sees(x[row], y[row])))
      continue;
    dangers.crowd++;
    // In a crush only the closest matter, and there is no time for the rest.
    if (++weighed > MOST_WEIGHED && (squared > 90 * 90 || weighed > MOST_WEIGHED * 8)) continue;
    const boss = catalogue.isBoss[kind[row]];
    threat.x = dx;
    threat.y = dy;
    threat.vx = (x[row] - prevX[row]) * TICKS_PER_SECOND;
    threat.vy = (y[row] - prevY[row]) * TICKS_PER_SECOND;
    threat.reach = SHIP_RADIUS + catalogue.radii[kind[row] * 2 + elite[row]];
    threat.margin = ENEMY_MARGIN * (boss ? 2 : 1);
    threat.weight = boss ? 2 : 0.7;
    weighThreat(dangers.cost);
  }
}

function weighShots({ hostileShots: shots }: World, pilot: Pilot, eyes: Sight, cost: Float64Array): void {
  threat.reach = SHIP_RADIUS + HOSTILE_SHOT_RADIUS;
  threat.margin = SHOT_MARGIN;
  threat.weight = 1;
  for (let shot = 0; shot < shots.count; shot++) {
    threat.x = shots.x[shot] - pilot.x;
    threat.y = shots.y[shot] - pilot.y;
    if (threat.x * threat.x + threat.y * threat.y > NOTICE * NOTICE) continue;
    if (!eyes.total && !eyes.sees(shots.x[shot], shots.y[shot])) continue;
    threat.vx = shots.vx[shot];
    threat.vy = shots.vy[shot];
    weighThreat(cost);
  }
}

function weighHazards({ hazards }: World, pilot: Pilot, cost: Float64Array): void {
  for (let hazard = 0; hazard < hazards.count; hazard++) {
    if (!isInHazard(hazards, hazard, pilot.x | 0, pilot.y | 0, 180)) continue;
    const weight = hazards.effect[hazard] === Hazard.web ? 0.2 : 0.8;
    for (let way = 0; way <= WAYS; way++) {
      for (let step = 1; step <= 3; step++) {
        const ahead = (threat.speed * HORIZON * step) / 3;
        const x = (pilot.x + WAY_X[way] * ahead) | 0;
        const y = (pilot.y + WAY_Y[way] * ahead) | 0;
        if (isInHazard(hazards, hazard, x, y, 22)) cost[way] += weight;
      }
    }
  }
}

/** Two ships on one spot hide each other and chase the same gems, so a bot gives its teammates a little room. */
function weighTeammates({ context }: World, pilot: Pilot, cost: Float64Array): void {
  threat.reach = SHIP_RADIUS * 2;
  threat.margin = TEAMMATE_MARGIN;
  threat.weight = 0.3;
  for (const other of context.pilots.present) {
    if (other === pilot || !isLive(other)) continue;
    threat.x = other.x - pilot.x;
    threat.y = other.y - pilot.y;
    threat.vx = (other.x - other.prevX) * TICKS_PER_SECOND;
    threat.vy = (other.y - other.prevY) * TICKS_PER_SECOND;
    weighThreat(cost);
  }
}

/** A wall does no harm, but it is where a ship gets cornered. */
function weighWalls({ rules }: World, pilot: Pilot, dangers: Dangers): void {
  const fear = Math.min(1, 0.15 + dangers.crowd / 20);
  for (let way = 0; way <= WAYS; way++) {
    const overX = Math.abs(pilot.x + WAY_X[way] * 120) - (rules.width / 2 - WALL_MARGIN);
    const overY = Math.abs(pilot.y + WAY_Y[way] * 120) - (rules.height / 2 - WALL_MARGIN);
    dangers.cost[way] += (fear * (Math.max(0, overX) + Math.max(0, overY))) / WALL_MARGIN;
  }
}

/** A way that a solid cuts short leaves the ship where it is, so it is at least as bad as staying. */
function weighSolids({ arena }: World, { x, y }: Pilot, cost: Float64Array): void {
  for (let way = 0; way < WAYS; way++) {
    const share = arena.reach(x, y, x + WAY_X[way] * SOLID_NOTICE, y + WAY_Y[way] * SOLID_NOTICE, SHIP_RADIUS / 2);
    cost[way] += (1 - share) * (cost[STAY] + 0.5);
  }
}

/** Fills in what each way would cost this pilot now. */
export function weighDangers(world: World, pilot: Pilot, dangers: Dangers): void {
  const eyes = world.context.get(sight);
  dangers.cost.fill(0);
  dangers.crowd = 0;
  threat.speed = speedOf(world, pilot.slot);
  weighEnemies(world, pilot, eyes, dangers);
  weighShots(world, pilot, eyes, dangers.cost);
  weighHazards(world, pilot, dangers.cost);
  weighTeammates(world, pilot, dangers.cost);
  weighWalls(world, pilot, dangers);
  if (!world.arena.open) weighSolids(world, pilot, dangers.cost);
}
