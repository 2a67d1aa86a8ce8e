import { couch, observers, outfitters, startupTasks, storage } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { startTestGame } from './view-host.ts';

const drift = {
  id: 'drift',
  revision: 1,
  scenarios: [{ id: 'drift', label: 'Drift' }],
  systems: [{ id: 'move', phase: 'move', run: ({ pilots, input }) => void (pilots.slots[0].x += input(0).moveX) }],
};

test('a view plugin starts, outfits a couch run that a test flies, and observes it to its end', async () => {
  const seen = [];
  const observe = () => (run) => ({ end: () => seen.push(run.setup.crew[0].loadout, run.pilots.slots[0].x) });
  const provides = [
    startupTasks.fill(async ({ get }) => void seen.push(await get(storage).read('drift/motto'))),
    outfitters.fill(() => ({ paint: 'red' })),
    observers.fill({ load: async () => ({ default: observe }) }),
  ];
  const game = await startTestGame({ sim: [drift], view: [{ id: 'drift', provides }], saved: { 'drift/motto': 'Go' } });
  game.host.get(couch).start({ scenario: 'drift' });
  game.controls.inputs[0] = { moveX: 2 };
  game.shell.advance(3);
  game.shell.quit();
  expect(seen).toEqual(['Go', { paint: 'red' }, 6]);
});

test('saved data outlives a game only in the same browser', async () => {
  await startTestGame({ saved: { coins: 5 } });
  expect(await (await startTestGame({ sameBrowser: true })).storage.read('coins')).toBe(5);
  expect(await (await startTestGame()).storage.read('coins')).toBeUndefined();
});
