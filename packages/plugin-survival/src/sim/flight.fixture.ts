import { createRun, createSetup, definePlugin, NEUTRAL_INPUT } from '@fourship/core/sim';
import { enemyKinds, field as fieldService } from '../contract/index.ts';
import survival from './index.ts';

const still = { description: '', behaviour: 'chase', speed: 0, radius: 10, damage: 0, xp: 0 };

/** Enemies that sit still and do no harm: one that takes any beating, and one that takes none. */
const targets = definePlugin({
  id: 'targets',
  revision: 1,
  requires: ['survival'],
  provides: [
    enemyKinds.fill(
      { ...still, id: 'dummy', name: 'Dummy', hp: 1_000_000 },
      { ...still, id: 'glass', name: 'Glass', hp: 1 },
    ),
  ],
});

export const RIGHT = { moveX: 127 };
export const LEFT = { moveX: -127 };

/** A crew member with these weapons and passives, each given as `id` or `id:level`. */
export function armed(weapons = [], passives = [], more = {}) {
  const carried = (text) => ({ id: text.split(':')[0], level: Number(text.split(':')[1] ?? 1) });
  return { loadout: { ...more, build: { level: 1, weapons: weapons.map(carried), passives: passives.map(carried) } } };
}

/** A real run, by default in the empty arena with no drones, and ways to fly and watch it. */
export function fly({
  crew = [{}],
  scenario = 'practice',
  rules = {},
  tunables = {},
  seed = 1,
  options,
  plugins = [],
} = {}) {
  const all = [survival, targets, ...plugins];
  const data = { survival: { carriedBuilds: true, ...rules } };
  const setup = createSetup(all, {
    seed,
    scenario,
    crew,
    options,
    data,
    tunables: { 'Weapon.DRONES': 0, ...tunables },
  });
  const run = createRun(all, setup);
  const field = run.get(fieldService);
  const watched = [];

  function take(frame) {
    run.step(frame);
    for (const [type, seen] of watched) {
      const log = run.events(type);
      for (let at = 0; at < log.count; at++) seen.push({ ...log.at(at), time: run.time });
    }
  }

  function step(ticks = 1, ...inputs) {
    const frame = { inputs: inputs.map((input) => ({ ...NEUTRAL_INPUT, ...input })), commands: [] };
    for (let tick = 0; tick < ticks; tick++) take(frame);
  }

  return {
    run,
    field,
    pilots: run.pilots.slots,
    ships: field.ships,
    take,
    step,
    /** Steps until something is true, and says how many ticks that took. */
    until(done, ...inputs) {
      const start = run.tick;
      while (!done()) {
        if (run.tick - start > 3600) throw new Error(`Still not so after a minute: ${done}`);
        step(1, ...inputs);
      }
      return run.tick - start;
    },
    /** Steps one frame with these commands, and gives the reasons for any that were refused. */
    send(...commands) {
      take({ inputs: [], commands });
      return run.refusals.map(({ reason }) => reason);
    },
    /** A list that fills with every event of this type from now on. */
    watch(type) {
      const seen = [];
      watched.push([type, seen]);
      return seen;
    },
    /** Spawns an enemy, and gives a live view of its columns. */
    spawn(kind, x, y, elite = false) {
      const { enemies } = field;
      const id = enemies.id[field.spawn(kind, x, y, elite)];
      const row = () => enemies.id.subarray(0, enemies.count).indexOf(id);
      const full = enemies.hp[row()];
      const derived = { row, alive: () => row() >= 0, lost: () => full - (enemies.hp[row()] ?? 0) };
      return new Proxy({}, { get: (_, name) => (name in derived ? derived[name]() : enemies[name]?.[row()]) });
    },
    /** The live rows of a table, as plain objects. */
    rows(slice) {
      const table = run.state(slice);
      const columns = Object.entries(table).filter(([, values]) => ArrayBuffer.isView(values));
      return Array.from({ length: table.count }, (_, row) =>
        Object.fromEntries(columns.map(([name, values]) => [name, values[row]])),
      );
    },
    /** Damages an enemy as this pilot's weapon in this place would. */
    strike(enemy, amount, slot = 0, place = 0) {
      field.damage(enemy.row, amount, field.readout(slot).weapons[place]);
    },
  };
}

export const distance = (a, b = { x: 0, y: 0 }) => Math.hypot(a.x - b.x, a.y - b.y);
