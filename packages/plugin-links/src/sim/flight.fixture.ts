import { createRun, createSetup, definePlugin, NEUTRAL_INPUT } from '@fourship/core/sim';
import { arena, withRoundSolids } from '@fourship/kit/sim';
import { enemyKinds, field, summonCommand } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect } from 'vitest';
import links from './index.ts';

const dummy = {
  id: 'dummy',
  name: 'Dummy',
  description: '',
  behaviour: 'chase',
  hp: 1e6,
  speed: 0,
  radius: 10,
  damage: 0,
  xp: 0,
};
const targets = definePlugin({
  id: 'targets',
  revision: 1,
  requires: ['survival'],
  provides: [enemyKinds.fill(dummy)],
});
export const rockAt = (x, y) =>
  definePlugin({
    id: 'rock',
    revision: 1,
    requires: ['survival'],
    provides: [arena.wrap((stock) => withRoundSolids(stock, [{ x, y, radius: 40 }]))],
  });

export const PAIR = [
  [-200, 0],
  [200, 0],
];

/** P1 holds these links. Nobody fires unless told to, and each pilot is on a screen of their own, as online. */
export function fly(ids, places = PAIR, { more = [], loadouts = [], tunables = {} } = {}) {
  const plugins = [survival, links, targets, ...more];
  const crew = places.map((_, slot) => ({ screen: slot, loadout: loadouts[slot] }));
  const run = createRun(
    plugins,
    createSetup(plugins, { seed: 1, scenario: 'practice', crew, tunables: { 'Weapon.DRONES': 0, ...tunables } }),
  );
  const game = run.get(field);
  const pilots = run.pilots.slots;
  places.forEach(([x, y], slot) => Object.assign(pilots[slot], { x, y }));
  run.step({ inputs: [], commands: ids.map((id) => summonCommand.create({ what: 'perk', id }, 0)) });
  expect(run.refusals).toEqual([]);
  const step = (ticks, ...inputs) => {
    const frame = { inputs: inputs.map((input) => ({ ...NEUTRAL_INPUT, ...input })), commands: [] };
    for (let tick = 0; tick < ticks; tick++) run.step(frame);
  };
  const target = (x, y) => {
    const row = game.spawn('dummy', x, y);
    const full = game.enemies.hp[row];
    return { row, lost: () => full - game.enemies.hp[row] };
  };
  return { run, game, pilots, step, target };
}
