import { createRun, createSetup, NEUTRAL_INPUT } from '@fourship/core/sim';
import { field as fieldService } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import sectors from './index.ts';
import { terrain } from './terrain/index.ts';

export const PLUGINS = [survival, sectors];
export const PLACES = ['belt', 'derelict', 'nebula', 'star'];

/** A real run in a sector, by default with no waves and no drones, and ways to fly and watch it. */
export function fly(sector, { scenario = 'practice', seed = 1, crew = [{}], rules = {}, tunables = {} } = {}) {
  const request = { seed, scenario, crew, options: sector ? { sector } : {}, data: { survival: rules } };
  const run = createRun(PLUGINS, createSetup(PLUGINS, { ...request, tunables }));
  const field = run.get(fieldService);
  const watched = [];
  const armed = { guns: false };

  function step(ticks = 1, input = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [] });
      // Drones fire by themselves, and would kill what a test is watching.
      if (!armed.guns) field.shots.count = 0;
      for (const [type, seen] of watched) {
        const log = run.events(type);
        for (let at = 0; at < log.count; at++) seen.push({ ...log.at(at), time: run.time });
      }
    }
  }

  return {
    run,
    field,
    armed,
    ground: run.get(terrain),
    pilot: run.pilots.slots[0],
    ship: field.ships[0],
    step,
    /** Steps until something is true, and says how many ticks that took. */
    until(done, input = {}, most = 2400) {
      const start = run.tick;
      while (!done()) {
        if (run.tick - start > most) throw new Error(`Still not so after ${most} ticks: ${done}`);
        step(1, input);
      }
      return run.tick - start;
    },
    /** A list that fills with every event of this type from now on. */
    watch(type) {
      watched.push([type, []]);
      return watched.at(-1)[1];
    },
    /** Spawns an enemy, and gives a live view of its columns. */
    spawn(kind, x, y) {
      const { enemies } = field;
      const id = enemies.id[field.spawn(kind, x, y)];
      const row = () => enemies.id.subarray(0, enemies.count).indexOf(id);
      return new Proxy({}, { get: (_, name) => (name === 'row' ? row() : enemies[name]?.[row()]) });
    },
    /** The live rows of a table, as plain objects. */
    rows(slice) {
      const table = run.state(slice);
      const columns = Object.entries(table).filter(([, values]) => ArrayBuffer.isView(values));
      return Array.from({ length: table.count }, (_, row) =>
        Object.fromEntries(columns.map(([name, values]) => [name, values[row]])),
      );
    },
    strike: (enemy, amount) => field.damage(enemy.row, amount, field.readout(0).weapons[0]),
  };
}

export const distance = (a, b = { x: 0, y: 0 }) => Math.hypot(a.x - b.x, a.y - b.y);
