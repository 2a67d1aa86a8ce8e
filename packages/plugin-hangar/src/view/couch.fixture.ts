import { build, createHost, createRun, createSetup, observeRun } from '@fourship/core/sim';
import { clock, controls, couch, outfitters, shell, storage } from '@fourship/core/view';
import survival from '@fourship/plugin-survival/sim';
import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { createStorage } from '../../../../apps/game/src/platform/storage.ts';
import hangarView from './index.ts';

export const NOW = Date.parse('2026-03-14T20:00Z');

/** The hangar's view entry around a real run, with one of its observers and no page. */
export function sitDown(observer, { request = {}, pilots = 1, human = true, started = true, device = 'pad' } = {}) {
  globalThis.indexedDB = new IDBFactory();
  const notices = [];
  const commands = [];
  const devices = { players: [0, 1], deviceOf: () => device, onChange: (listener) => (devices.changed = listener) };
  const driver = { isHuman: () => human, send: (command) => commands.push(command) };
  const host = createHost(
    [{ id: 'survival' }, hangarView],
    [
      build.provide(() => ({ manifest: [], sim: [survival] })),
      clock.provide(() => ({ now: () => NOW })),
      controls.provide(() => devices),
      couch.provide(() => ({ started: () => started })),
      shell.provide(() => ({ driver, notify: (message) => notices.push(message) })),
      storage.provide(() => createStorage(() => undefined)),
    ],
  );
  const loadoutOf = (player) => host.all(outfitters)[0](host, player);
  const crew = Array.from({ length: pilots }, (_, player) => ({ loadout: loadoutOf(player) }));
  const run = createRun([survival], createSetup([survival], { seed: 1, scenario: 'mission', crew, ...request }));
  const watchers = [observer(host)];
  let watch = observeRun(run, watchers);
  /** As when a driver has jumped to a snapshot. */
  const watchAfresh = () => (watch = observeRun(run, watchers));

  function step(ticks, inputs = []) {
    for (let tick = 0; tick < ticks; tick++) {
      const frame = { inputs, commands: commands.splice(0) };
      run.step(frame);
      watch.frame(frame);
    }
  }

  return { host, run, driver, devices, notices, loadoutOf, step, watchAfresh, leave: () => watch.end() };
}
