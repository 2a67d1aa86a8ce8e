import {
  autopilotFrames,
  createRandom,
  createRun,
  createSetup,
  findViolations,
  joinCommand,
  leaveCommand,
  parkCommand,
  summarise,
  tuneCommand,
} from '@fourship/core/sim';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import {
  banishCommand,
  enemyBehaviours,
  enemyKinds,
  hulls,
  hullTraits,
  mechanics,
  passives,
  PILOT_STATS,
  reactions,
  rerollCommand,
  schedules,
  summonCommand,
  switchHullCommand,
  waves,
  WEAPON_STATS,
  weaponBehaviours,
  weapons,
} from '../contract/index.ts';
import { MECHANICS } from './content/mechanics.ts';
import { REACTION_PARAMS } from './content/reactions.ts';
import survival from './index.ts';

// A setup comes from a replay or a save, which anybody may have edited.

const usual = createSetup([survival], { seed: 1, scenario: 'mission' });
const behaviours = createRun([survival], usual);

/** The built-in content with its behaviours shuffled, and numbers from the ends of their ranges. */
function oddSetup(seed) {
  const random = createRandom(seed, 'setup');
  const setup = structuredClone({ ...usual, seed });
  const rowsOf = ({ key }) => setup.content[key];
  const sometimes = () => random.next() < 0.3;
  function bend(row, ranges) {
    for (const [name, values] of Object.entries(ranges)) if (sometimes()) row[name] = random.pick(values);
  }
  const each = (names, most) => Object.fromEntries(names.map((name) => [name, [-most, -1, 0, 5e-324, 0.5, most]]));
  const named = (table, field) => rowsOf(table).map((row) => row[field]);

  for (const { stats } of [...rowsOf(hulls), ...rowsOf(passives)]) bend(stats, each(PILOT_STATS, 1000));
  for (const row of rowsOf(weapons)) {
    bend(row, { behaviour: named(weapons, 'behaviour') });
    for (const stats of [row.stats, ...row.levels]) bend(stats, each(WEAPON_STATS, 10_000));
  }
  for (const row of rowsOf(reactions))
    bend(row, { damage: [0, 1000], radius: [0, 1000], freeze: [0, 1000], push: [-1000, 1000] });
  for (const row of rowsOf(enemyKinds)) {
    bend(row, {
      behaviour: named(enemyKinds, 'behaviour'),
      spawns: named(enemyKinds, 'id'),
      phases: [undefined, 1, 8],
    });
    bend(row, { hp: [1, 1e7], speed: [0, 5e-324, 1000], radius: [2, 150], damage: [0, 1000], xp: [0, 0.4, 1e5] });
  }
  const shapeIn = (slot, id) => behaviours.all(slot).find((each) => each.id === id).params;
  function bendParams(row, shape = {}) {
    row.params = {};
    for (const [name, schema] of Object.entries(shape)) {
      const { items, default: usual, ...one } = z.toJSONSchema(schema);
      const end = () => random.pick([(items ?? one).minimum, (items ?? one).maximum]);
      if (sometimes()) row.params[name] = items ? usual.map(end) : end();
    }
  }
  for (const row of rowsOf(hulls)) bendParams(row, shapeIn(hullTraits, row.trait));
  for (const row of rowsOf(weapons)) bendParams(row, shapeIn(weaponBehaviours, row.behaviour));
  for (const row of rowsOf(enemyKinds)) bendParams(row, shapeIn(enemyBehaviours, row.behaviour));
  for (const row of rowsOf(reactions)) bendParams(row, REACTION_PARAMS);
  for (const row of rowsOf(mechanics)) bendParams(row, MECHANICS[row.id]);
  for (const row of rowsOf(waves))
    bend(row, { from: [0, 1], weight: [0, 5e-324, 1e6], every: [1, 1e6], count: [1, 9] });
  const steep = [0, 1].map((second) => [second, second * 1e6]);
  bend(rowsOf(schedules)[0], { toughness: [[[0, 0]], steep], ferocity: [[[0, 0]], steep], xp: [0, 100] });
  const crowded = ({ key }) => key === 'Waves.HELD_COUNT' || key === 'Waves.CROWD';
  const tunables = survival.tunables.filter((declared) => !crowded(declared));
  bend(setup.tunables, Object.fromEntries(tunables.map(({ key, min, max }) => [key, [min, max]])));
  const rules = { carriedBuilds: true, summons: true, losable: false, wonBy: 'never', levelUp: 'shield' };
  bend(rules, { width: [800, 16_000], height: [800.5], levelUp: ['hold'], startSecond: [299, 86_400] });

  const some = (rows, count) => random.shuffled(rows).slice(0, count);
  const member = () => ({
    loadout: {
      hull: random.pick(named(hulls, 'id')),
      build: {
        level: random.pick([1, 10_000]),
        weapons: some(rowsOf(weapons), 24)
          .filter(({ evolves, aimed }, _, [first]) => !aimed && !evolves === !first.evolves)
          .slice(0, 3)
          .map(({ id, levels }) => ({ id, level: 1 + random.below(levels.length + 1) })),
        passives: some(rowsOf(passives), 2).map(({ id, maxLevel }) => ({ id, level: maxLevel })),
      },
    },
  });

  /** Pilots come, go and sit out at any moment, in the middle of an offer too. */
  function upset() {
    const slot = random.below(4);
    const { key, min, max } = random.pick(tunables);
    const [what, table] = random.pick(Object.entries({ weapon: weapons, passive: passives, elite: enemyKinds }));
    return random.pick([
      joinCommand.create(member()),
      joinCommand.create({}),
      leaveCommand.create({ slot }),
      parkCommand.create({ slot, parked: sometimes() }),
      tuneCommand.create({ [key]: random.pick([min, max]) }),
      rerollCommand.create({}, slot),
      banishCommand.create({ card: random.below(3) }, slot),
      switchHullCommand.create({ hull: random.pick(named(hulls, 'id')) }, slot),
      summonCommand.create({ what: 'card' }, slot),
      summonCommand.create({ what, id: random.pick(named(table, 'id')) }, slot),
    ]);
  }
  return { setup: { ...setup, crew: [member(), member()], data: { survival: rules } }, upset };
}

test.each([1, 2, 3, 4, 5, 6])(
  'odd setup %i keeps the invariants, and goes on from any snapshot as if unbroken',
  (seed) => {
    const { setup, upset } = oddSetup(seed);
    const [run, broken] = [createRun([survival], setup), createRun([survival], setup)];
    const next = autopilotFrames(run);
    const start = run.snapshot();
    for (let stretch = 0; stretch < 12; stretch++) {
      // Going back to the start first leaves every cache as wrong as it can be.
      broken.restore(start);
      summarise(broken);
      broken.restore(run.snapshot());
      for (let tick = 0; tick < 20; tick++) {
        const { inputs, commands } = next();
        const frame = { inputs, commands: tick % 5 === 0 ? [upset(), ...commands] : commands };
        for (const each of [run, broken]) each.step(frame);
      }
      expect([findViolations(run), broken.hash()]).toEqual([[], run.hash()]);
    }
  },
);
