import { createRun, createSetup } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { settingValues } from '@fourship/kit/view';
import { Button, Drop, field, pickCommand } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import survivalView from '@fourship/plugin-survival/view';
import { expect, test } from 'vitest';
import hud from '../index.ts';
import { listenForNews } from './news.ts';
import { damageNumbers } from './setting.ts';

const armed = (weapons, passives = []) => ({
  loadout: { build: { level: 1, weapons: weapons.map(([id, level = 1]) => ({ id, level })), passives } },
});

function watch(crew) {
  const data = { survival: { carriedBuilds: true } };
  const run = createRun([survival], createSetup([survival], { seed: 1, scenario: 'practice', crew, data }));
  const said = [];
  const listeners = listenForNews(
    ({ words }) => said.push(words),
    ({ title }) => said.push(title),
  );
  const tell = () => listeners.forEach(({ type, hear }) => hear(run.events(type), run));
  const step = (...commands) => {
    run.step({ inputs: [], commands });
    tell();
  };
  return { run, game: run.get(field), said, step, tell };
}

test('a drop is named as it is taken', () => {
  const { run, game, said, step } = watch([{}]);
  game.leaveDrop(Drop.magnet, 0, 0, run.pilots.slots[0]);
  step();
  expect(said).toEqual(['Magnet']);
});

test('a reaction is named once however often it comes, and a duet is called one', () => {
  const { game, said, tell } = watch([armed([['mines'], ['glaive']]), armed([['glaive']])]);
  for (const [slot, place] of [
    [0, 2],
    [0, 2],
    [1, 1],
  ]) {
    const enemy = game.spawn('aegis', 1000, slot * 300 + game.enemies.count * 300 - 600);
    game.damage(enemy, 1, game.readout(0).weapons[1]);
    game.damage(enemy, 1, game.readout(slot).weapons[place]);
  }
  tell();
  expect(said).toEqual(['Shatter', 'Shatter duet']);
});

test('an evolution is named as it is picked', () => {
  const { run, game, said, step } = watch([armed([['glaive', 5]], [{ id: 'scanner', level: 1 }])]);
  game.grantCard(run.pilots.slots[0]);
  step();
  step(pickCommand.create({ card: game.offer(0).cards.findIndex(({ kind }) => kind === 'evolution') }, 0));
  expect(said).toEqual(['Evolved: Reaper']);
});

test('a boss is named as it arrives, and as it dies', () => {
  const { game, said, step, tell } = watch([{}]);
  const boss = game.spawn('warden', 1000, 0);
  tell();
  game.damage(boss, 1e7, game.readout(0).weapons[0]);
  step();
  expect(said).toEqual(['The Warden', 'The Warden is destroyed']);
});

test('hits show their damage only for a player who asks', async () => {
  const { host, shell, stage, controls, showWorld } = await startStagedGame({
    sim: [survival],
    view: [survivalView, hud],
  });
  const linesDrawn = async (on) => {
    host.get(settingValues).set(damageNumbers, on);
    host.get(couch).start({ scenario: 'practice' });
    await showWorld();
    shell.driver.run.get(field).spawn('brood', 0, -120);
    controls.inputs[0] = { buttons: Button.autoAim };
    shell.advance(20);
    return stage.instancesOf('lines').length;
  };
  expect(await linesDrawn(true)).toBeGreaterThan(await linesDrawn(false));
});
