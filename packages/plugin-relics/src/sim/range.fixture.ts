import { createRun, createSetup, definePlugin, NEUTRAL_INPUT } from '@fourship/core/sim';
import { enemyKinds, field as fieldService, hostileShots, summonCommand } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import relics from './index.ts';
import { acted, relicKind } from './kind.ts';

const still = { description: '', behaviour: 'chase', speed: 0, radius: 10, damage: 0, xp: 0 };

/** Enemies that sit still. A dummy takes any beating, glass takes none, and a spike hurts whoever touches it. */
const targets = definePlugin({
  id: 'targets',
  revision: 1,
  requires: ['survival'],
  provides: [
    enemyKinds.fill(
      { ...still, id: 'dummy', name: 'Dummy', hp: 100_000 },
      { ...still, id: 'glass', name: 'Glass', hp: 1 },
      { ...still, id: 'spike', name: 'Spike', hp: 100_000, damage: 20 },
    ),
  ],
});

const plugins = [survival, relics, targets];

export const summonsOf = (ids, slot = 0) => ids.map((id) => summonCommand.create({ what: 'perk', id }, slot));

/** A pilot with one relic, in a hull with no trait that matters here, at the middle of an empty arena. */
export function holding(id, { crew = [{}], drones = 0 } = {}) {
  const request = { seed: 1, scenario: 'practice', crew, tunables: { 'Weapon.DRONES': drones } };
  const run = createRun(plugins, createSetup(plugins, { ...request, data: { survival: { losable: false } } }));
  const field = run.get(fieldService);
  const [pilot, ship] = [run.pilots.slots[0], field.ships[0]];
  let shown = 0;

  function take(input, commands) {
    run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands });
    const log = run.events(acted);
    for (let at = 0; at < log.count; at++) if (run.content(relicKind.table)[log.at(at).relic].id === id) shown++;
  }

  function step(ticks = 1, input = {}) {
    for (let tick = 0; tick < ticks; tick++) take(input, []);
  }

  /** Spawns an enemy, and gives a live view of its columns. */
  function spawn(x, y, kind = 'dummy', elite = false) {
    const { enemies } = field;
    const enemy = enemies.id[field.spawn(kind, x, y, elite)];
    const row = () => enemies.id.subarray(0, enemies.count).indexOf(enemy);
    const full = enemies.hp[row()];
    const derived = { row, alive: () => row() >= 0, lost: () => full - (enemies.hp[row()] ?? 0) };
    return new Proxy({}, { get: (_, name) => (name in derived ? derived[name]() : enemies[name][row()]) });
  }

  /** A hit as from the pilot's gun. */
  const strike = (enemy, amount) => field.damage(enemy.row, amount, field.readout(0).weapons[0]);

  pilot.x = pilot.y = ship.immuneLeft = 0;
  take({}, summonsOf([id]));
  return {
    run,
    field,
    pilot,
    ship,
    step,
    spawn,
    strike,
    /** How many ticks have shown the relic at work. */
    shown: () => shown,
    /** Kills an enemy at a place, and lets the tick pass. */
    kill(x, y, elite = false) {
      strike(spawn(x, y, 'glass', elite), 1000);
      step();
    },
    /** One touch of a spike, and the grace after it. Gives the health that the touch itself took. */
    beHit() {
      const [before, spike] = [ship.hp, spawn(pilot.x, pilot.y, 'spike')];
      step();
      const lost = before - ship.hp;
      field.dismiss(spike.row);
      step(31);
      return lost;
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
