import { cos, sin, TAU, type CommandHandler, type Pilot } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { BUILD_SLOTS, summonCommand, type Summons } from '../contract/index.ts';
import { dismiss } from './horde/handle-enemy.ts';
import { spawnEnemy } from './horde/spawn-enemy.ts';
import { givePerk } from './perks/give-perk.ts';
import { senderOf } from './pilots/crew.ts';
import { alterBuild, changeHull, hasRoomForPassive, placeFor, raisePassive, raiseWeapon } from './pilots/equip.ts';
import { thisWorld, type World } from './world.ts';

const SUMMON_DISTANCE = 340;
const LAST_PLACE = BUILD_SLOTS - 1;

function summonEnemies(world: World, pilot: Pilot, id: string, count: number, elite: boolean): void {
  const kind = world.catalogue.enemies.indexOf(id);
  const first = world.waveChance.next() * TAU;
  for (let at = 0; at < count; at++) {
    const angle = first + (at * TAU) / count;
    const x = pilot.x + cos(angle) * SUMMON_DISTANCE;
    const y = pilot.y + sin(angle) * SUMMON_DISTANCE;
    spawnEnemy(world, kind, x | 0, y | 0, elite);
  }
}

/** In a full build, a new weapon or passive takes the last place, so that everything can be tried. */
const SUMMONS: Record<Summons['what'], (world: World, pilot: Pilot, id: string, count: number) => void> = {
  hull: (world, { slot }, id) => changeHull(world, slot, world.catalogue.hulls.indexOf(id)),
  weapon(world, { slot }, id) {
    const weapon = world.catalogue.weapons.indexOf(id);
    if (placeFor(world, slot, weapon) < 0) alterBuild(world, slot, (build) => (build.weaponLevel[LAST_PLACE] = 0));
    raiseWeapon(world, slot, weapon, 1);
  },
  passive(world, { slot }, id) {
    const passive = world.catalogue.passives.indexOf(id);
    if (!hasRoomForPassive(world.builds[slot], passive))
      alterBuild(world, slot, (build) => (build.passiveLevel[LAST_PLACE] = 0));
    raisePassive(world, slot, passive, 1);
  },
  perk(world, { slot }, id) {
    const family = world.families.find(({ rows }) => rows.some((row) => row.id === id));
    if (!family) throw refusal('missing-row', 'There is no perk "{id}" in this run.', { id });
    givePerk(
      world,
      family,
      slot,
      family.rows.findIndex((row) => row.id === id),
    );
  },
  enemy: (world, pilot, id, count) => summonEnemies(world, pilot, id, count, false),
  elite: (world, pilot, id, count) => summonEnemies(world, pilot, id, count, true),
  card: (world, pilot) => world.field.grantCard(pilot),
  clear(world) {
    for (let enemy = 0; enemy < world.enemies.count; enemy++) dismiss(world, enemy);
    world.hostileShots.count = world.hazards.count = 0;
  },
};

export const summon: CommandHandler = summonCommand.handle((context, { what, id = '', count = 1 }, sender) => {
  const world = context.get(thisWorld);
  if (!world.rules.summons) throw refusal('no-summons', 'Summoning is only for practice.');
  SUMMONS[what](world, senderOf(sender), id, count);
});
