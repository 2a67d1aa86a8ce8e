import { clamp, cos, sin, ticksIn } from '@fourship/core/sim';
import { Cause, enemyActed, type Actor, type Threat } from '../../contract/index.ts';
import { endOfLine } from '../solids.ts';
import { pressureOf } from '../waves/pressure.ts';
import { nextId, type World } from '../world.ts';
import { EnemyTuning } from './tuning.ts';

/** No heavy attack lands with less warning than this, whatever its behaviour asks for. */
const LEAST_WARNING = 0.6;

const MOST_ACTS_LOGGED = 48;
const U16_MAX = 0xffff;

/** What a touch of this enemy does now, in whole points. */
export function touchDamage(world: World, enemy: number): number {
  const { damage } = world.catalogue.enemies.rows[world.enemies.kind[enemy]];
  return Math.min(
    U16_MAX,
    Math.round(damage * pressureOf(world).damage * (world.enemies.elite[enemy] ? world.mechanics.elites.damage : 1)),
  );
}

export function spit(world: World, actor: Actor, angle: number, speed: number): void {
  const { hostileShots: shots } = world;
  const shot = shots.add();
  if (shot < 0) return;
  const pace = speed * world.tuned(EnemyTuning.shotSpeed);
  shots.id[shot] = nextId(world);
  shots.x[shot] = shots.prevX[shot] = actor.x + cos(angle) * actor.kind.radius;
  shots.y[shot] = shots.prevY[shot] = actor.y + sin(angle) * actor.kind.radius;
  shots.vx[shot] = cos(angle) * pace;
  shots.vy[shot] = sin(angle) * pace;
  shots.damage[shot] = touchDamage(world, actor.row);
  shots.cause[shot] = world.enemies.kind[actor.row];
  shots.life[shot] = ticksIn(world.mechanics.horde.shotSeconds);
}

export function addHazard(world: World, threat: Threat, damage: number, owner: number, cause: number): boolean {
  const { hazards } = world;
  const hazard = hazards.add();
  if (hazard < 0) return false;
  const warning = ticksIn(clamp(threat.warning, LEAST_WARNING, 60));
  hazards.id[hazard] = nextId(world);
  hazards.effect[hazard] = threat.effect;
  hazards.x[hazard] = threat.x;
  hazards.y[hazard] = threat.y;
  const end = endOfLine(world, threat.x, threat.y, threat.x2 ?? threat.x, threat.y2 ?? threat.y);
  hazards.x2[hazard] = end.x;
  hazards.y2[hazard] = end.y;
  hazards.radius[hazard] = threat.radius;
  hazards.warning[hazard] = warning;
  hazards.life[hazard] = Math.min(U16_MAX, warning + ticksIn(threat.duration ?? 0));
  hazards.damage[hazard] = Math.min(U16_MAX, Math.round(damage));
  hazards.owner[hazard] = owner;
  hazards.cause[hazard] = cause;
  return true;
}

/** A quarter of the table is kept for bosses, so that a great horde cannot disarm them. */
const isCrowded = ({ hazards }: World): boolean => hazards.count >= hazards.capacity * 0.75;

export function endanger(world: World, threat: Threat, damage: number): boolean {
  return !isCrowded(world) && addHazard(world, threat, damage * pressureOf(world).damage, 0, Cause.hazard);
}

export function threaten(world: World, actor: Actor, threat: Threat): boolean {
  if (!actor.kind.phases && isCrowded(world)) return false;
  return addHazard(
    world,
    threat,
    touchDamage(world, actor.row) * (threat.power ?? 0),
    actor.id,
    world.enemies.kind[actor.row],
  );
}

export function announce(world: World, actor: Actor, act: number, x2: number, y2: number, radius: number): void {
  const log = world.context.events(enemyActed);
  if (log.count >= MOST_ACTS_LOGGED && !actor.kind.phases) return;
  const event = log.add();
  event.x = actor.x | 0;
  event.y = actor.y | 0;
  event.kind = world.enemies.kind[actor.row];
  event.act = act;
  event.x2 = x2;
  event.y2 = y2;
  event.radius = radius;
}
