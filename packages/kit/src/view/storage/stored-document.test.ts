import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineDocument } from '../../sim/documents/define-document.ts';
import { startTestGame } from '../../testing/view-host.ts';
import { storedDocument } from './stored-document.ts';

const type = defineDocument<{ scores: number[] }>({
  kind: 'a score',
  maxBytes: 100,
  versions: [
    { schema: z.object({ best: z.number() }) },
    { schema: z.object({ scores: z.array(z.number()) }), from: ({ best }: { best: number }) => ({ scores: [best] }) },
  ],
});

async function openTab(options: Parameters<typeof startTestGame>[0]) {
  const { storage, shell } = await startTestGame(options);
  const spec = { key: 'scores', type, what: 'The score', initial: { scores: [] } };
  const kept = storedDocument(storage, (message) => shell.notify(message), spec);
  await kept.refresh();
  const add = (score: number) => kept.change(({ scores }) => ({ scores: [...scores, score] }));
  return { kept, add, storage, notices: shell.notices };
}

test('an older version is migrated, and two tabs keep each other’s changes', async () => {
  const one = await openTab({ saved: { scores: { version: 1, best: 7 } } });
  const other = await openTab({ sameBrowser: true });
  await one.add(8);
  await other.add(9);
  expect(await one.storage.read('scores')).toEqual({ version: 2, scores: [7, 8, 9] });
  expect(other.kept.current.value.scores).toEqual([7, 8, 9]);
});

test('damaged data is kept aside, and the player is told without the validator’s words', async () => {
  const damaged = { version: 2, scores: 'many' };
  const { add, storage, notices } = await openTab({ saved: { scores: damaged } });
  await add(1);
  const [key] = await storage.keys('scores-damaged/');
  expect([await storage.read(key), await storage.read('scores')]).toEqual([damaged, { version: 2, scores: [1] }]);
  expect(notices).toEqual([
    'The score is damaged, so the game cannot save to it. It is kept aside, and a new one is in use.',
  ]);
});

test('a newer release’s data is left alone, and changes last as long as the page', async () => {
  const { kept, add, storage } = await openTab({ saved: { scores: { version: 3 } } });
  await add(1);
  expect([kept.current.value.scores, await storage.read('scores')]).toEqual([[1], { version: 3 }]);
  expect(kept.problem.value).toMatch(/newer release.*cannot save/);
});
