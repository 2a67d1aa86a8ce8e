import { createRun, createSetup, definePlugin, NEUTRAL_INPUT } from '@fourship/core/sim';
import { enemyKinds, field as fieldService, hostileShots } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import arsenal from './index.ts';

const still = { description: '', behaviour: 'chase', speed: 0, radius: 10, damage: 0, xp: 0 };

/** Enemies that sit still and do no harm: one that takes any beating, and one that takes none. */
const targets = definePlugin({
  id: 'targets',
  revision: 1,
  requires: ['survival'],
  provides: [
    enemyKinds.fill(
      { ...still, id: 'dummy', name: 'Dummy', hp: 100_000 },
      { ...still, id: 'glass', name: 'Glass', hp: 1 },
    ),
  ],
});

const plugins = [survival, arsenal, targets];

export const AIM_RIGHT = { aimX: 127 };

/** A loadout with these weapons, at level 1. */
export const armedWith = (...ids) => ({
  build: { level: 1, weapons: ids.map((id) => ({ id, level: 1 })), passives: [] },
});

/** One pilot with no drones, at the middle of an empty arena. */
export function range(loadout) {
  const request = { seed: 1, scenario: 'practice', crew: [{ loadout }], tunables: { 'Weapon.DRONES': 0 } };
  const run = createRun(plugins, createSetup(plugins, { ...request, data: { survival: { carriedBuilds: true } } }));
  const field = run.get(fieldService);
  const [pilot, ship] = [run.pilots.slots[0], field.ships[0]];
  pilot.x = pilot.y = ship.immuneLeft = 0;
  return {
    run,
    field,
    pilot,
    ship,
    step(ticks = 1, input = {}) {
      for (let tick = 0; tick < ticks; tick++) run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [] });
    },
    /** Spawns an enemy, and gives a live view of its columns. */
    spawn(x, y, kind = 'dummy') {
      const { enemies } = field;
      const id = enemies.id[field.spawn(kind, x, y)];
      const row = () => enemies.id.subarray(0, enemies.count).indexOf(id);
      const full = enemies.hp[row()];
      const derived = { row, alive: () => row() >= 0, lost: () => full - (enemies.hp[row()] ?? 0) };
      return new Proxy({}, { get: (_, name) => (name in derived ? derived[name]() : enemies[name][row()]) });
    },
    /** Leaves a hostile shot hanging, and gives the table. */
    hangShot(x, y) {
      const shots = run.state(hostileShots);
      const row = shots.add();
      [shots.x[row], shots.y[row], shots.life[row]] = [x, y, 6000];
      return shots;
    },
  };
}
