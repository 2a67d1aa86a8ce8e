import { FourshipError, isLive, ticksIn, type CommandHandler, type CrewHooks, type Pilot } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { SHIP_RADIUS, switchGunCommand, switchHullCommand } from '../../contract/index.ts';
import { hasRow } from '../row-set.ts';
import { armForSwarm } from '../scenarios.ts';
import { thisWorld, type World } from '../world.ts';
import { changeGun, changeHull } from './equip.ts';
import { keepLeaver, restoreLeaver } from './leavers.ts';
import { applyLoadout, readLoadout } from './loadouts.ts';
import { PilotTuning } from './tuning.ts';

/** Where each slot drops in, from the pilot whom it joins. */
const DROP_OFFSETS = [
  { x: 0, y: -70 },
  { x: 70, y: 0 },
  { x: -70, y: 0 },
  { x: 0, y: 70 },
];

/** Beside P1, or failing that beside whoever is flying. */
function dropIn(world: World, pilot: Pilot, others: readonly Pilot[]): void {
  const live = others.filter(isLive);
  const anchor = live.find(({ slot }) => slot === 0) ?? live.at(0) ?? others.at(0);
  if (anchor) {
    pilot.x = anchor.x + DROP_OFFSETS[pilot.slot].x;
    pilot.y = anchor.y + DROP_OFFSETS[pilot.slot].y;
  }
  world.arena.keepClear(pilot, SHIP_RADIUS);
}

/** A late joiner comes up to the level of the least advanced pilot, with a card for each level. */
function catchUp(world: World, { slot }: Pilot, others: readonly Pilot[]): void {
  const ship = world.ships[slot];
  ship.immuneLeft = ticksIn(world.tuned(PilotTuning.reviveImmunity));
  if (others.length === 0) return;
  const behind = Math.max(0, Math.min(...others.map((other) => world.ships[other.slot].level)) - ship.level);
  ship.level += behind;
  world.hands[slot].due += behind;
}

export const crew: CrewHooks = {
  admit: (context, member) => void readLoadout(context.get(thisWorld), member),
  joined(context, pilot, member) {
    const world = context.get(thisWorld);
    const others = context.pilots.present.filter((other) => other !== pilot);
    applyLoadout(world, pilot.slot, readLoadout(world, member));
    if (context.setup.scenario === 'swarm') armForSwarm(world, pilot);
    dropIn(world, pilot, others);
    if (context.time > 0) catchUp(world, pilot, others);
    restoreLeaver(world, pilot);
  },
  leaving(context, pilot) {
    const world = context.get(thisWorld);
    keepLeaver(world, pilot);
    for (const table of [world.shots, world.decoys]) {
      for (let row = table.count - 1; row >= 0; row--) if (table.owner[row] === pilot.slot) table.remove(row);
    }
  },
};

/** The pilot who sent a `pilot` command. Core refuses such a command unless there is one. */
export function senderOf(sender: Pilot | undefined): Pilot {
  if (!sender) throw new FourshipError('Only a pilot may send this.');
  return sender;
}

export const switchHull: CommandHandler = switchHullCommand.handle((context, { hull }, sender) => {
  const world = context.get(thisWorld);
  const { slot } = senderOf(sender);
  const index = world.catalogue.hulls.indexOf(hull);
  if (hasRow(world.builds[slot].lockedHulls, index)) throw refusal('locked', 'The hull "{hull}" is locked.', { hull });
  changeHull(world, slot, index);
});

export const switchGun: CommandHandler = switchGunCommand.handle((context, { gun }, sender) => {
  const world = context.get(thisWorld);
  const { slot } = senderOf(sender);
  const [{ weapons }, build] = [world.catalogue, world.builds[slot]];
  const index = weapons.indexOf(gun);
  const { aimed, evolves } = weapons.rows[index];
  if (!aimed || evolves) throw refusal('not-a-gun', '"{gun}" is not a gun to start with.', { gun });
  if (hasRow(build.barredWeapons, index)) throw refusal('locked', 'The gun "{gun}" is locked.', { gun });
  if (weapons.rows[build.weapon[0]].evolves) throw refusal('evolved', 'An evolved gun cannot be changed.');
  changeGun(world, slot, index);
});
