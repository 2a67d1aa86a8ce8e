import { TICKS_PER_SECOND } from '@fourship/core/sim';
import { Cause, type Field } from '../contract/index.ts';
import { describeOffer } from './cards/describe-offer.ts';
import { grantXp } from './cards/levels.ts';
import { announce, endanger, spit, threaten, touchDamage } from './horde/attack.ts';
import { blast, damageEnemy } from './horde/damage-enemy.ts';
import { chill, dismiss, mend, push } from './horde/handle-enemy.ts';
import { along, createFound, nearest, within } from './horde/queries.ts';
import { spawnEnemy } from './horde/spawn-enemy.ts';
import { secondsToLoss } from './judge-run.ts';
import { dropGem } from './loot/gems.ts';
import { leaveDrop } from './loot/leave-loot.ts';
import { grantCard } from './perks/give-perk.ts';
import { harm, heal } from './pilots/health.ts';
import { loadoutOf } from './pilots/loadouts.ts';
import { outfitOf } from './pilots/outfit.ts';
import { createReadouts } from './pilots/readouts.ts';
import { revive } from './pilots/revive-pilots.ts';
import { fireGunFrom } from './shooting/fire-gun-from.ts';
import { foreseeVolleys } from './shooting/foresee-volleys.ts';
import { shoot, trace } from './shooting/shoot.ts';
import { leastEntryDistance } from './waves/entry-points.ts';
import { clockTicks } from './waves/pressure.ts';
import type { World } from './world.ts';

/** Binds the game's verbs to one run. */
export function createField(world: World): Field {
  const { context, rules, enemies, shots, ships, catalogue } = world;
  const found = createFound();
  return {
    context,
    rules,
    arena: world.arena,
    enemies,
    shots,
    ships,
    random: world.fightChance,
    clock: () => clockTicks(world) / TICKS_PER_SECOND,
    entryDistance: () => leastEntryDistance(world),
    secondsToLoss: () => secondsToLoss(world),
    radiusOf: (enemy) => catalogue.radii[enemies.kind[enemy] * 2 + enemies.elite[enemy]],
    touchOf: (enemy) => touchDamage(world, enemy),
    // Whole units are fine enough for a query, and unlike fractions they cross a call without being boxed.
    nearest: (x, y, range, skip) => nearest(world, x | 0, y | 0, range | 0, skip),
    within: (x, y, radius) => within(world, found, x | 0, y | 0, radius | 0),
    along: (x, y, x2, y2, radius) => along(world, found, x | 0, y | 0, x2 | 0, y2 | 0, radius | 0),
    stats: (slot) => outfitOf(world, slot).stats,
    readout: createReadouts(world),
    offer: (slot) => describeOffer(world, slot),
    loadout: (slot) => loadoutOf(world, slot),
    foreseeVolleys: (slot, inputs) => foreseeVolleys(world, slot, inputs),
    spawn: (kind, x, y, elite = false) =>
      catalogue.enemies.isWithheld(kind) ? -1 : spawnEnemy(world, catalogue.enemies.indexOf(kind), x | 0, y | 0, elite),
    dismiss: (enemy) => dismiss(world, enemy),
    damage: (enemy, amount, source) => damageEnemy(world, enemy, Math.round(amount) | 0, source),
    blast: (x, y, radius, amount, source, distance = 0) =>
      blast(world, x | 0, y | 0, radius | 0, Math.round(amount) | 0, source, distance | 0),
    push: (enemy, x, y, distance) => push(world, enemy, x | 0, y | 0, Math.round(distance) | 0),
    chill: (enemy, seconds, frozen = false) => chill(world, enemy, Math.round(seconds * TICKS_PER_SECOND) | 0, frozen),
    mend: (enemy, share) => mend(world, enemy, share),
    shoot: (weapon, x, y, angle) => shoot(world, weapon, x, y, angle),
    fireGun: (pilot, x, y, angle) => fireGunFrom(world, pilot, x, y, angle),
    trace: (source, style, x, y, x2, y2, radius) =>
      trace(world, source, style, x | 0, y | 0, x2 | 0, y2 | 0, radius | 0),
    spit: (actor, angle, speed) => spit(world, actor, angle, speed),
    threaten: (actor, threat) => threaten(world, actor, threat),
    endanger: (threat, damage) => endanger(world, threat, damage),
    announce: (actor, act, x2 = actor.x, y2 = actor.y, radius = 0) =>
      announce(world, actor, act, x2 | 0, y2 | 0, radius),
    harm: (pilot, amount, overTime = false, cause = Cause.hazard) => harm(world, pilot, amount, overTime, cause),
    heal: (pilot, amount) => heal(world, pilot, amount),
    revive: (pilot, by = pilot) => revive(world, pilot, by),
    dropGem: (x, y, value) => dropGem(world, x | 0, y | 0, Math.round(value)),
    leaveDrop: (kind, x, y, pilot) => leaveDrop(world, kind, x | 0, y | 0, pilot.slot),
    grantXp: (pilot, amount) => grantXp(world, pilot, amount),
    grantCard: (pilot, kind) => grantCard(world, pilot, kind),
  };
}
