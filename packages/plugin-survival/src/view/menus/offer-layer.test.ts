import { ENGLISH, setCatalogue } from '@fourship/kit/sim';
import { expect, onTestFinished, test } from 'vitest';
import { field, pickCommand, rerollCommand, summonCommand } from '../../contract/index.ts';
import { show } from '../view.fixture.ts';
import type { LevelUpParams } from './level-up.tsx';
import createOfferLayer from './offer-layer.ts';

const crew = [{}, {}, {}];

async function offerToAll(options: Parameters<typeof show>[1]) {
  const shown = await show(createOfferLayer, { crew, ...options });
  for (const slot of [2, 1, 0]) shown.driver.send!(summonCommand.create({ what: 'card' }, slot));
  shown.play(3);
  const owners = () => shown.shell.screens.flatMap(({ options }) => options!.owners!());
  return { ...shown, owners };
}

test('people are prompted all at once, and nobody is prompted for a bot or a stranger', async () => {
  const { play, driver, owners, run } = await offerToAll({ humans: [0, 2] });
  expect(owners()).toEqual([0, 2]);
  driver.send!(pickCommand.create({ card: 0 }, 0));
  play(3);
  expect(owners()).toEqual([2]);
  driver.send!(pickCommand.create({ card: 0 }, 2));
  play(3);
  expect(run.get(field).offer(1)).toBeDefined();
  expect(owners()).toEqual([]);
});

test('a reroll leaves the prompt open for the others, and hiding the layer closes it', async () => {
  const { play, driver, owners, shell, layer, run } = await offerToAll({ humans: [0, 1] });
  const [prompt] = shell.screens;
  const before = run.get(field).offer(1);
  driver.send!(rerollCommand.create({}, 1));
  play(3);
  expect(shell.screens).toEqual([prompt]);
  expect((prompt.params as LevelUpParams).offers.value).toEqual([0, 1].map((slot) => run.get(field).offer(slot)));
  expect(run.get(field).offer(1)).not.toBe(before);
  layer.hide!();
  expect([owners(), shell.screens]).toEqual([[], []]);
});

test('cards that are on show follow a change of language, in the same prompt', async () => {
  const { play, shell } = await offerToAll({ humans: [0] });
  const [prompt] = shell.screens;
  const { offers } = prompt.params as LevelUpParams;
  const labels = () => offers.value[0].cards.flatMap(({ changes }) => changes.map(({ label }) => label));
  const [english] = labels();
  onTestFinished(() => setCatalogue(ENGLISH));
  setCatalogue({ locale: 'de', messages: { [english]: 'Übersetzt' } });
  play(1);
  expect([labels()[0], shell.screens]).toEqual(['Übersetzt', [prompt]]);
});

test('a backdrop prompts nobody', async () => {
  expect((await offerToAll({ backdrop: true })).owners()).toEqual([]);
});
