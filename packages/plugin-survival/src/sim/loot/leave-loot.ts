import { ticksIn } from '@fourship/core/sim';
import { Drop } from '../../contract/index.ts';
import { eligibleWeapons } from '../cards/deck.ts';
import { keepRowClear } from '../solids.ts';
import { pressureOf } from '../waves/pressure.ts';
import { nextId, type World } from '../world.ts';
import { dropGem } from './gems.ts';
import { LootTuning } from './tuning.ts';

const WALL_MARGIN = 30;
const BOSS_DROPS = [Drop.card, Drop.repair, Drop.magnet];

function dropOldest({ drops }: World): void {
  const ids = drops.id.subarray(0, drops.count);
  drops.remove(ids.indexOf(Math.min(...ids)));
}

function drawSupply({ mechanics, fightChance }: World): number {
  const { repairs, magnets, bombs, weapons } = mechanics.drops;
  const ticket = fightChance.below(repairs + magnets + bombs + weapons) - repairs;
  return ticket < 0 ? Drop.repair : ticket < magnets ? Drop.magnet : ticket < magnets + bombs ? Drop.bomb : Drop.weapon;
}

/** A weapon drop is one that the killer could use. With none left to give, it is a repair. */
export function leaveDrop(world: World, kind: number, x: number, y: number, killer: number): void {
  const { drops } = world;
  const choices = kind === Drop.weapon ? eligibleWeapons(world, killer) : [];
  if (drops.count === drops.capacity) dropOldest(world);
  const drop = drops.add();
  drops.id[drop] = nextId(world);
  drops.x[drop] = x;
  drops.y[drop] = y;
  keepRowClear(world, drops.x, drops.y, drop, WALL_MARGIN);
  drops.kind[drop] = kind === Drop.weapon && choices.length === 0 ? Drop.repair : kind;
  if (choices.length > 0) drops.weapon[drop] = world.fightChance.pick(choices);
}

/** Every kill leaves a gem, an elite a weapon, and a boss a hoard. Other drops come by the clock, not by the kill. */
export function leaveLoot(world: World, enemy: number, killer: number): void {
  const { enemies, catalogue, progress, context } = world;
  const x = enemies.x[enemy] | 0;
  const y = enemies.y[enemy] | 0;
  const elite = enemies.elite[enemy] === 1;
  const { xp } = catalogue.enemies.rows[enemies.kind[enemy]];
  if (xp === 0) return;
  dropGem(world, x, y, Math.round(xp * (elite ? world.mechanics.elites.xp : 1)));
  if (catalogue.isBoss[enemies.kind[enemy]]) {
    leaveHoard(world, x, y, killer);
  } else if (elite) {
    leaveDrop(world, Drop.weapon, x, y, killer);
  } else if (
    (context.time - progress.lastDropTime) * pressureOf(world).crewCrowd >=
    ticksIn(world.tuned(LootTuning.dropInterval))
  ) {
    progress.lastDropTime = context.time;
    leaveDrop(world, drawSupply(world), x, y, killer);
  }
}

function leaveHoard(world: World, x: number, y: number, killer: number): void {
  BOSS_DROPS.forEach((kind, at) => leaveDrop(world, kind, x + (at - 1) * 56, y, killer));
}
