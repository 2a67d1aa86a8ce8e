import { parse } from '@fourship/core/sim';
import { fileOpeners } from '@fourship/core/view';
import { defineDocument } from '@fourship/kit/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { createTestGame } from '../loop/game.fixture.ts';
import { openFile } from './files.ts';

const schema = z.object({ credits: z.int().check(z.gte(0)) });
const purse = defineDocument({ kind: 'a purse', maxBytes: 100, versions: [{ schema }] });

async function noticesOn(text: string, read: (file: File) => unknown) {
  const load = () => Promise.resolve({ default: async (_host: unknown, file: File) => void (await read(file)) });
  const provides = [fileOpeners.fill({ kind: 'a purse', claims: () => true, load })];
  const { host, notices } = await createTestGame([{ id: 'purse', provides }]);
  await openFile(host, new File([text], 'mine.json'));
  return notices;
}

test.each([
  ['{"version": 1, "credits": -5}', '"mine.json" is not valid at credits: it must be at least 0.'],
  ['{"credits": 5}', '"mine.json" is damaged: it does not say which version it is.'],
])('the player is told what is wrong with their file %s', async (text, said) => {
  expect(await noticesOn(text, (file) => purse.readFile(file))).toEqual([said]);
});

test("a validator's words about anything else go only to the console", async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  expect(await noticesOn('{}', () => parse(schema, {}, 'The setup'))).toEqual([
    '“mine.json” could not be opened. It may be damaged.',
  ]);
  expect(logged).toHaveBeenCalledOnce();
});
