import { startTestGame } from '@fourship/kit/testing';
import { expect, test } from 'vitest';
import { openPilotNames } from './pilot-names.ts';

test('names of format 1 are read, and one is changed without the others', async () => {
  const { host, storage } = await startTestGame({ saved: { 'netplay/names': { format: 1, names: ['Zoë'] } } });
  await openPilotNames(host).save(2, 'Cy');
  expect(await openPilotNames(host).load()).toEqual(['Zoë', '', 'Cy']);
  expect(await storage.read('netplay/names')).toMatchObject({ format: 1 });
});

test("a newer release's names are left as they are", async () => {
  const newer = { format: 2, pilots: [{ name: 'Zoë' }] };
  const { host, storage } = await startTestGame({ saved: { 'netplay/names': newer } });
  await openPilotNames(host).save(0, 'Bo');
  expect([await openPilotNames(host).load(), await storage.read('netplay/names')]).toEqual([[], newer]);
});
