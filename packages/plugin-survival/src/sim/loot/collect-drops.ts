import { hypot, isLive, type Pilot } from '@fourship/core/sim';
import { Drop, dropTaken, SHIP_RADIUS } from '../../contract/index.ts';
import { earnCard } from '../cards/batches.ts';
import { eligibleWeapons } from '../cards/deck.ts';
import { damageEnemy, logBlast } from '../horde/damage-enemy.ts';
import { raiseWeapon, rootOf } from '../pilots/equip.ts';
import { heal } from '../pilots/health.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { OTHER_SOURCES } from '../pilots/use-traits.ts';
import { pressureOf } from '../waves/pressure.ts';
import { logFor, type World } from '../world.ts';

const TAKE_REACH = SHIP_RADIUS + 20;

function repair(world: World, taker: Pilot): void {
  const { repairShare, teammateShare } = world.mechanics.drops;
  for (const pilot of world.context.pilots.present) {
    heal(world, pilot, outfitOf(world, pilot.slot).maxHp * repairShare * (pilot === taker ? 1 : teammateShare));
  }
}

/** Gives the weapon, a level of it or its evolution; failing those, something else that this pilot can use. */
function takeWeapon(world: World, pilot: Pilot, dropped: number): number {
  const choices = eligibleWeapons(world, pilot.slot);
  const kin = choices.find((choice) => rootOf(world, choice) === rootOf(world, dropped));
  const weapon = kin ?? (choices.length > 0 ? world.fightChance.pick(choices) : undefined);
  if (weapon === undefined) repair(world, pilot);
  else raiseWeapon(world, pilot.slot, weapon, 1);
  return weapon ?? dropped;
}

function detonate(world: World, { x, y, slot }: Pilot): void {
  const { bombDamage, bombRings } = world.mechanics.drops;
  const damage = Math.min(1e9, bombDamage * pressureOf(world).health) | 0;
  world.hostileShots.count = 0;
  const { enemies } = world;
  for (const radius of bombRings) {
    logBlast(world, x | 0, y | 0, radius, OTHER_SOURCES[slot]);
    // Bombs are rare, so unlike a weapon's blast they can afford to catch every enemy.
    for (let enemy = 0; enemy < enemies.count; enemy++) {
      if (hypot(enemies.x[enemy] - x, enemies.y[enemy] - y) < radius) {
        damageEnemy(world, enemy, damage, OTHER_SOURCES[slot]);
      }
    }
  }
}

function take(world: World, pilot: Pilot, drop: number): void {
  const { drops, gems } = world;
  const kind = drops.kind[drop];
  const event = logFor(world, dropTaken, pilot);
  event.drop = kind;
  if (kind === Drop.weapon) event.weapon = takeWeapon(world, pilot, drops.weapon[drop]);
  else if (kind === Drop.repair) repair(world, pilot);
  else if (kind === Drop.magnet) gems.pulled.fill(1, 0, gems.count);
  else if (kind === Drop.bomb) detonate(world, pilot);
  else earnCard(world, pilot.slot);
  drops.remove(drop);
}

/** A drop in reach of several pilots goes to the first live one in join order. */
export function collectDrops(world: World): void {
  const { drops } = world;
  for (const pilot of world.context.pilots.present) {
    if (!isLive(pilot)) continue;
    for (let drop = drops.count - 1; drop >= 0; drop--) {
      const dx = drops.x[drop] - pilot.x;
      const dy = drops.y[drop] - pilot.y;
      if (dx * dx + dy * dy < TAKE_REACH * TAKE_REACH) take(world, pilot, drop);
    }
  }
}
