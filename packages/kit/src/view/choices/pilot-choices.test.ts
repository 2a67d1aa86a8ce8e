import { outfitters } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { signal } from '../../sim/observing.ts';
import { startTestGame } from '../../testing/index.ts';
import { whyLocked } from '../locks.ts';
import { pilotChoices } from './pilot-choices.ts';
import { loadoutOfPlayer, optionsOfPilot, pilotOptions } from './pilot-options.ts';

async function gameWith(saved = {}) {
  const locked = signal<unknown[]>([]);
  const game = await startTestGame({
    saved,
    provides: [
      outfitters.fill(() => ({ sail: 'square', oars: 2 })),
      pilotOptions.fill({
        id: 'sail',
        label: 'Sail',
        order: 0,
        choices: () => ['lateen', 'square', 'junk'].map((value) => ({ value, label: value })),
      }),
      whyLocked.wrap(() => (_kind, value) => (locked.value.includes(value) ? 'Win a race.' : undefined)),
    ],
  });
  const choices = pilotChoices(game.host);
  await choices.refresh();
  return { ...game, choices, locked };
}

test('the first release’s names are read, and one is changed without the others', async () => {
  const { choices, storage } = await gameWith({ 'netplay/names': { format: 1, names: ['Zoë'] } });
  await choices.rename(2, ' Cy\n');
  expect([0, 1, 2].map(choices.nameOf)).toEqual(['Zoë', '', 'Cy']);
  expect(await storage.read('netplay/names')).toMatchObject({ format: 1, names: ['Zoë', '', 'Cy'] });
});

test("a newer release's names are left as they are", async () => {
  const newer = { format: 2, pilots: [{ name: 'Zoë' }] };
  const { choices, storage } = await gameWith({ 'netplay/names': newer });
  await choices.rename(0, 'Bo');
  expect(await storage.read('netplay/names')).toEqual(newer);
});

test('picks of version 1 are read, and each goes into its own player’s loadout', async () => {
  const stored = { format: 'fourship-pilot-picks', version: 1, picks: [{}, { sail: 'junk', gone: 1 }] };
  const { host, choices, storage } = await gameWith({ 'kit/pilot-picks': stored });
  await choices.pick(2, 'sail', 'lateen');
  expect([0, 1, 2].map((player) => loadoutOfPlayer(host, player))).toEqual(
    ['square', 'junk', 'lateen'].map((sail) => ({ sail, oars: 2 })),
  );
  expect(await storage.read('kit/pilot-picks')).toEqual({ ...stored, picks: [...stored.picks, { sail: 'lateen' }] });
});

test('a pick gives way while it is locked, and comes back when it opens', async () => {
  const { host, choices, locked } = await gameWith();
  await choices.pick(0, 'sail', 'junk');
  locked.value = ['junk'];
  const [{ chosen, choices: sails }] = optionsOfPilot(host, 0);
  expect([chosen.value, loadoutOfPlayer(host, 0).sail, sails[2].locked]).toEqual(['square', 'square', 'Win a race.']);
  locked.value = [];
  expect(loadoutOfPlayer(host, 0).sail).toBe('junk');
});
