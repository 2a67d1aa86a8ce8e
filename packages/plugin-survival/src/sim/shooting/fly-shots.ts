import { DT } from '@fourship/core/sim';
import { NO_WEAPON, PIERCE_ALL, PIERCE_GHOST, type Armament } from '../../contract/index.ts';
import { blast, damageEnemy, sourcesFor } from '../horde/damage-enemy.ts';
import { push } from '../horde/handle-enemy.ts';
import { tellOfShotHit } from '../perks/use-perks.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { Tally } from '../state.ts';
import { isNearSolid } from '../solids.ts';
import type { World } from '../world.ts';
import { WeaponTuning } from './tuning.ts';

const DRONE_SOURCES = sourcesFor(Tally.drones);

/** Scratch: the enemies that one shot has just met. Its length is the most that a shot hits in a tick. */
const met = new Int32Array(16);

/** In a pile, a shot looks at no more than this many. */
const MOST_CHECKS = 96;

/** Lists the enemies that a shot touches. Once it has hit, it skips those that it touched a tick ago as well. */
function findMet({ shots, enemies, grid }: World, shot: number): number {
  const x = shots.x[shot];
  const y = shots.y[shot];
  const radius = shots.radius[shot];
  const length = grid.cover((x - radius) | 0, (y - radius) | 0, (x + radius) | 0, (y + radius) | 0);
  const { spans, order } = grid;
  let count = 0;
  let checks = 0;
  for (let span = 0; span < length; span += 2) {
    for (let place = spans[span], end = spans[span + 1]; place < end; place++) {
      const enemy = order[place];
      const reach = radius + grid.radiusOf(enemy);
      const dx = enemies.x[enemy] - x;
      const dy = enemies.y[enemy] - y;
      if (dx * dx + dy * dy >= reach * reach || enemies.hp[enemy] <= 0) continue;
      if (++checks > MOST_CHECKS) return count;
      const wasX = enemies.prevX[enemy] - shots.prevX[shot];
      const wasY = enemies.prevY[enemy] - shots.prevY[shot];
      if (shots.blooded[shot] && wasX * wasX + wasY * wasY < reach * reach) continue;
      met[count++] = enemy;
      if (count === met.length) return count;
    }
  }
  return count;
}

function strike(world: World, shot: number, weapon: Armament | undefined, knockback: number): void {
  const { shots } = world;
  const source = weapon ?? DRONE_SOURCES[shots.owner[shot]];
  const count = findMet(world, shot);
  for (let at = 0; at < count; at++) {
    const enemy = met[at];
    if (world.enemies.hp[enemy] <= 0) continue;
    shots.blooded[shot] = 1;
    const damage = shots.damage[shot] | 0;
    const radius = shots.blast[shot];
    if (radius > 0) blast(world, world.enemies.x[enemy] | 0, world.enemies.y[enemy] | 0, radius, damage, source, 0);
    else damageEnemy(world, enemy, damage, source);
    if (weapon) world.catalogue.weaponBehaviours[weapon.weapon].hit?.(world.field, weapon, shot, enemy);
    tellOfShotHit(world, shot, enemy);
    if (shots.pierce[shot] >= PIERCE_ALL) continue;
    if (shots.pierce[shot] > 0) {
      shots.pierce[shot]--;
      continue;
    }
    // Only a shot that stops shoves: one that went on would meet the same enemy again.
    push(world, enemy, shots.prevX[shot] | 0, shots.prevY[shot] | 0, knockback);
    shots.life[shot] = 0;
    return;
  }
}

/** Only a shot's own velocity counts, so a blade that its behaviour carries through a solid comes out whole. */
function stopAtSolids(world: World, shot: number): void {
  const { shots, arena } = world;
  if (!isNearSolid(world, shots, shot)) return;
  const { x, y, vx, vy, life } = shots;
  const over = 1 - arena.reach(x[shot] - vx[shot] * DT, y[shot] - vy[shot] * DT, x[shot], y[shot]);
  if (over === 0) return;
  x[shot] -= vx[shot] * DT * over;
  y[shot] -= vy[shot] * DT * over;
  life[shot] = 0;
}

/** Moves every friendly shot and lands its hits. Those that a behaviour adds meanwhile start on the next tick. */
export function flyShots(world: World): void {
  const { shots, field } = world;
  const { x, y, prevX, prevY, vx, vy, age, life } = shots;
  const knockback = world.tuned(WeaponTuning.knockback) | 0;
  for (let shot = shots.count - 1; shot >= 0; shot--) {
    const index = shots.weapon[shot];
    const weapon = index === NO_WEAPON ? undefined : outfitOf(world, shots.owner[shot]).weapons.at(shots.tally[shot]);
    if (index !== NO_WEAPON && weapon?.weapon !== index) {
      // Its weapon has evolved or been replaced.
      shots.remove(shot);
      continue;
    }
    const behaviour = weapon && world.catalogue.weaponBehaviours[index];
    prevX[shot] = x[shot];
    prevY[shot] = y[shot];
    if (weapon) behaviour?.steer?.(field, weapon, shot);
    x[shot] += vx[shot] * DT;
    y[shot] += vy[shot] * DT;
    if (shots.pierce[shot] !== PIERCE_GHOST) {
      if (!world.arena.open) stopAtSolids(world, shot);
      strike(world, shot, weapon, knockback);
    }
    if (++age[shot] < life[shot]) continue;
    if (weapon) behaviour?.end?.(field, weapon, shot);
    shots.remove(shot);
  }
}
