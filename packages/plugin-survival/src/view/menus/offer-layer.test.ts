import { expect, test } from 'vitest';
import { field, pickCommand, rerollCommand, summonCommand } from '../../contract/index.ts';
import { show } from '../view.fixture.ts';
import createOfferLayer from './offer-layer.ts';

const crew = [{}, {}, {}];

async function offerToAll(options: Parameters<typeof show>[1]) {
  const shown = await show(createOfferLayer, { crew, ...options });
  for (const slot of [2, 1, 0]) shown.driver.send!(summonCommand.create({ what: 'card' }, slot));
  shown.play(3);
  const owners = () => shown.shell.screens.map(({ options }) => options?.owner);
  return { ...shown, owners };
}

test('people are prompted one at a time in join order, and nobody is prompted for a bot or a stranger', async () => {
  const { play, driver, owners, run } = await offerToAll({ humans: [0, 2] });
  expect(owners()).toEqual([0]);
  driver.send!(pickCommand.create({ card: 0 }, 0));
  play(3);
  expect(owners()).toEqual([2]);
  driver.send!(pickCommand.create({ card: 0 }, 2));
  play(3);
  expect(run.get(field).offer(1)).toBeDefined();
  expect(owners()).toEqual([]);
});

test('a reroll is a new prompt, and hiding the layer closes it', async () => {
  const { play, driver, owners, shell, layer } = await offerToAll({ humans: [1] });
  const [first] = shell.screens;
  driver.send!(rerollCommand.create({}, 1));
  play(3);
  expect(owners()).toEqual([1]);
  expect(shell.screens[0]).not.toBe(first);
  layer.hide!();
  expect(owners()).toEqual([]);
});

test('a backdrop prompts nobody', async () => {
  expect((await offerToAll({ backdrop: true })).owners()).toEqual([]);
});
