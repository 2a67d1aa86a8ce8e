import { expect, test } from 'vitest';
import { field, pickCommand, rerollCommand, summonCommand } from '../../contract/index.ts';
import { show } from '../view.fixture.ts';
import createOfferLayer from './offer-layer.ts';

const crew = [{}, {}, {}];

function offerToAll(options: Parameters<typeof show>[1]) {
  const shown = show(createOfferLayer, { crew, ...options });
  for (const slot of [2, 1, 0]) shown.driver.send!(summonCommand.create({ what: 'card' }, slot));
  shown.play(3);
  const owners = () => shown.open.mock.calls.map(([, , { owner }]) => owner);
  const stillOpen = () => shown.open.mock.results.filter(({ value }) => value.mock.calls.length === 0).length;
  return { ...shown, owners, stillOpen };
}

test('people are prompted one at a time in join order, and nobody is prompted for a bot or a stranger', () => {
  const { play, driver, owners, stillOpen, run } = offerToAll({ humans: [0, 2] });
  expect(owners()).toEqual([0]);
  driver.send!(pickCommand.create({ card: 0 }, 0));
  play(3);
  expect([owners(), stillOpen()]).toEqual([[0, 2], 1]);
  driver.send!(pickCommand.create({ card: 0 }, 2));
  play(3);
  expect(run.get(field).offer(1)).toBeDefined();
  expect([owners(), stillOpen()]).toEqual([[0, 2], 0]);
});

test('a reroll is a new prompt, and hiding the layer closes it', () => {
  const { play, driver, owners, stillOpen, layer } = offerToAll({ humans: [1] });
  driver.send!(rerollCommand.create({}, 1));
  play(3);
  expect([owners(), stillOpen()]).toEqual([[1, 1], 1]);
  layer.hide!();
  expect(stillOpen()).toBe(0);
});

test('a backdrop prompts nobody', () => {
  expect(offerToAll({ backdrop: true }).owners()).toEqual([]);
});
