import { killed } from '../../contract/index.ts';
import { leaveLoot } from '../loot/leave-loot.ts';
import type { World } from '../world.ts';
import { NO_KILLER } from './handle-enemy.ts';
import { callOffHazards } from './run-hazards.ts';
import { logPhase } from './spawn-enemy.ts';

/** Keeps the bosses' table in step with their rows in the horde. */
function followBoss(world: World, enemy: number): void {
  const { bosses, enemies } = world;
  const boss = bosses.id.indexOf(enemies.id[enemy]);
  const hp = enemies.hp[enemy];
  if (hp <= 0) {
    bosses.remove(boss);
    return;
  }
  bosses.x[boss] = enemies.x[enemy];
  bosses.y[boss] = enemies.y[enemy];
  bosses.hp[boss] = hp;
  if (hp > bosses.maxHp[boss]) bosses.maxHp[boss] = hp;
  const phases = world.catalogue.enemies.rows[enemies.kind[enemy]].phases ?? 1;
  const phase = Math.floor((1 - hp / bosses.maxHp[boss]) * phases);
  if (phase <= bosses.phase[boss]) return;
  bosses.phase[boss] = phase;
  logPhase(world, boss);
}

function creditKill(world: World, enemy: number, killer: number): void {
  const { enemies, catalogue, context } = world;
  const kind = enemies.kind[enemy];
  if (context.pilots.slots[killer].present) world.ships[killer].kills++;
  const event = context.events(killed).add();
  event.x = enemies.x[enemy] | 0;
  event.y = enemies.y[enemy] | 0;
  event.pilot = killer;
  event.kind = kind;
  event.elite = enemies.elite[enemy];
  leaveLoot(world, enemy, killer);
  catalogue.enemyBehaviours[kind].died?.(world.field, enemy, catalogue.enemies.rows[kind]);
}

/** Takes the dead off the field. Rows move here and nowhere else, so this is where the grid goes stale. */
export function reapEnemies(world: World): void {
  const { enemies, progress } = world;
  const { hp, kind, mark } = enemies;
  const { isBoss } = world.catalogue;
  progress.peakEnemies = Math.max(progress.peakEnemies, enemies.count);
  world.grid.fresh = false;
  for (let enemy = enemies.count - 1; enemy >= 0; enemy--) {
    if (isBoss[kind[enemy]]) followBoss(world, enemy);
    if (hp[enemy] > 0) continue;
    callOffHazards(world, enemies.id[enemy] | 0);
    if (mark[enemy] !== NO_KILLER) creditKill(world, enemy, mark[enemy] & 3);
    enemies.remove(enemy);
  }
}
