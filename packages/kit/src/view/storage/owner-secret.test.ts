import { expect, test } from 'vitest';
import { OWNER_SECRET } from '../../sim/owners.ts';
import { startTestGame } from '../../testing/view-host.ts';
import { ownerSecret } from './owner-secret.ts';
import sample from './owner-v1.sample.json' with { type: 'json' };

test('a browser keeps one secret across tabs and reloads, and another browser has its own', async () => {
  const { host } = await startTestGame();
  const [first, second] = await Promise.all([ownerSecret(host), ownerSecret(host)]);
  expect(first).toMatch(OWNER_SECRET);
  expect(second).toBe(first);
  expect(await ownerSecret((await startTestGame({ sameBrowser: true })).host)).toBe(first);
  expect(await ownerSecret((await startTestGame()).host)).not.toBe(first);
});

test('a secret of version 1 is still read', async () => {
  expect(await ownerSecret((await startTestGame({ saved: { owner: sample } })).host)).toBe(sample.secret);
});
