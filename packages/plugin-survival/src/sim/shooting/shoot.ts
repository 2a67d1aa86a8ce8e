import { cos, sin, ticksIn } from '@fourship/core/sim';
import { traced, type Armament, type Source } from '../../contract/index.ts';
import { endOfLine } from '../solids.ts';
import { nextId, type World } from '../world.ts';

const USUAL_RADIUS = 4;

/** Adds a shot that has only a place and a velocity. */
export function launchShot(world: World, x: number, y: number, angle: number, speed: number): number {
  const { shots } = world;
  const shot = shots.add();
  if (shot < 0) return -1;
  shots.id[shot] = nextId(world);
  shots.x[shot] = shots.prevX[shot] = x;
  shots.y[shot] = shots.prevY[shot] = y;
  shots.vx[shot] = cos(angle) * speed;
  shots.vy[shot] = sin(angle) * speed;
  return shot;
}

export function shoot(world: World, weapon: Armament, x: number, y: number, angle: number): number {
  const { shots } = world;
  const shot = launchShot(world, x, y, angle, weapon.speed);
  if (shot < 0) return -1;
  shots.damage[shot] = weapon.damage;
  shots.life[shot] = ticksIn(weapon.duration);
  shots.radius[shot] = USUAL_RADIUS;
  shots.pierce[shot] = weapon.pierce;
  shots.weapon[shot] = weapon.weapon;
  shots.owner[shot] = weapon.owner;
  shots.tally[shot] = weapon.tally;
  return shot;
}

export function trace(
  world: World,
  source: Source,
  style: number,
  x: number,
  y: number,
  x2: number,
  y2: number,
  radius: number,
): void {
  const end = endOfLine(world, x, y, x2, y2);
  const event = world.context.events(traced).add();
  event.pilot = source.owner;
  event.weapon = source.weapon;
  event.style = style;
  event.x = x;
  event.y = y;
  event.x2 = end.x | 0;
  event.y2 = end.y | 0;
  event.radius = radius;
}
