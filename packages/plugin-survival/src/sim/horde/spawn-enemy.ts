import { clamp } from '@fourship/core/sim';
import { bossPhased } from '../../contract/index.ts';
import { headingOf } from '../headings.ts';
import { keepEnemyClear } from '../solids.ts';
import { pressureOf } from '../waves/pressure.ts';
import { nextId, type World } from '../world.ts';

/** The health that this kind of enemy would arrive with now, in whole points. */
export function fullHealth(world: World, kind: number, elite: boolean): number {
  const { health, eliteHealth, bossHealth } = pressureOf(world);
  const scale = world.catalogue.isBoss[kind] ? bossHealth : elite ? eliteHealth : health;
  return clamp(Math.round(world.catalogue.enemies.rows[kind].hp * scale), 1, 1e9) | 0;
}

export function logPhase(world: World, boss: number): void {
  const { bosses } = world;
  const event = world.context.events(bossPhased).add();
  event.x = bosses.x[boss];
  event.y = bosses.y[boss];
  event.kind = bosses.kind[boss];
  event.phase = bosses.phase[boss];
}

function enrolBoss(world: World, row: number): void {
  const { bosses, enemies } = world;
  const boss = bosses.add();
  bosses.id[boss] = enemies.id[row];
  bosses.kind[boss] = enemies.kind[row];
  bosses.x[boss] = enemies.x[row];
  bosses.y[boss] = enemies.y[row];
  bosses.hp[boss] = bosses.maxHp[boss] = enemies.hp[row];
  logPhase(world, boss);
}

/** Puts an enemy somewhere in the arena, with no streak from where it was. */
export function placeEnemy(world: World, row: number, x: number, y: number): void {
  const { enemies, arena } = world;
  enemies.x[row] = clamp(x, -arena.width / 2, arena.width / 2);
  enemies.y[row] = clamp(y, -arena.height / 2, arena.height / 2);
  if (!arena.open) keepEnemyClear(world, row);
  enemies.stepX[row] = enemies.stepY[row] = 0;
  enemies.prevX[row] = enemies.x[row];
  enemies.prevY[row] = enemies.y[row];
}

/** Adds an enemy that faces the first pilot. Returns its row, or −1 when there is no room. */
export function spawnEnemy(world: World, kind: number, x: number, y: number, elite: boolean): number {
  const { enemies, bosses } = world;
  const isBoss = world.catalogue.isBoss[kind] === 1;
  if (isBoss && bosses.count === bosses.capacity) return -1;
  const row = enemies.add();
  if (row < 0) return -1;
  enemies.id[row] = nextId(world);
  enemies.kind[row] = kind;
  enemies.elite[row] = elite && !isBoss ? 1 : 0;
  enemies.hp[row] = fullHealth(world, kind, elite);
  placeEnemy(world, row, x, y);
  const pilot = world.context.pilots.present.at(0);
  if (pilot) enemies.heading[row] = headingOf((pilot.x - x) | 0, (pilot.y - y) | 0);
  if (isBoss) enrolBoss(world, row);
  return row;
}
