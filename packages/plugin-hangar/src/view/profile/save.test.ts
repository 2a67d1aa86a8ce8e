import { createStorage } from '@fourship/kit/view';
import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { NEW_PROFILE } from '../../shared/profile.ts';
import { takeHull } from '../../shared/purchases.ts';
import { REPLACED_KEY, replaceProfile } from './replace-profile.ts';
import { createSave, DAMAGED_PREFIX, PROFILE_KEY } from './save.ts';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

/** The game, freshly opened on this browser's storage. */
async function openTab() {
  const notices = [];
  const notify = (message) => notices.push(message);
  const storage = createStorage(notify);
  const save = createSave(storage, notify);
  await save.refresh();
  return { save, storage, notices };
}

const disk = () => createStorage(() => undefined);
const earn = (credits) => (profile) => ({ ...profile, credits: profile.credits + credits });
const DAMAGED = { ...NEW_PROFILE, credits: 900, hulls: null };

function fillTheDisk() {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
  });
}

test('what is earned is there when the game is opened again', async () => {
  await (await openTab()).save.change(earn(70));
  const { save, notices } = await openTab();
  expect(save.current.value.credits).toBe(70);
  expect(notices).toEqual([]);
});

test('with the game open in two tabs, neither erases what the other earned', async () => {
  const [one, two] = [await openTab(), await openTab()];
  await Promise.all([one.save.change(earn(70)), two.save.change(earn(5)), one.save.change(earn(100))]);
  await two.save.refresh();
  expect(two.save.current.value.credits).toBe(175);
});

test('two tabs cannot spend the same credits', async () => {
  await disk().write(PROFILE_KEY, { ...NEW_PROFILE, credits: 500 });
  const [one, two] = [await openTab(), await openTab()];
  await one.save.change((profile) => takeHull(profile, { id: 'a', name: 'A', price: 400 }));
  const second = two.save.change((profile) => takeHull(profile, { id: 'b', name: 'B', price: 400 }));
  await expect(second).rejects.toThrow('B costs 400 credits: earn 300 more.');
  expect(await disk().read(PROFILE_KEY)).toMatchObject({ credits: 100, hulls: ['a'] });
});

test.each([[DAMAGED], ['{"credits": 9'], [null], [{ ...NEW_PROFILE, version: 0 }]])(
  'the damaged profile %j is kept aside, the player is told once, and a new one is saved',
  async (damaged) => {
    await disk().write(PROFILE_KEY, damaged);
    const { save, notices } = await openTab();
    expect(notices).toEqual([expect.stringMatching(/damaged.*cannot save.*kept aside/)]);
    await save.change(earn(70));

    const reopened = await openTab();
    expect([reopened.save.current.value.credits, reopened.notices]).toEqual([70, []]);
    const kept = await disk().keys(DAMAGED_PREFIX);
    expect(await Promise.all(kept.map((key) => disk().read(key)))).toEqual([damaged]);
  },
);

test('a profile that is damaged while the game is open is replaced by the last good one', async () => {
  const { save } = await openTab();
  await save.change(earn(70));
  await disk().write(PROFILE_KEY, DAMAGED);
  await save.change(earn(5));
  expect(await disk().read(PROFILE_KEY)).toMatchObject({ credits: 75 });
  expect(await disk().keys(DAMAGED_PREFIX)).toHaveLength(1);
});

test('a damaged profile that cannot be copied aside is never overwritten', async () => {
  await disk().write(PROFILE_KEY, DAMAGED);
  fillTheDisk();
  const { save } = await openTab();
  vi.restoreAllMocks();
  await save.change(earn(70));
  expect(save.current.value.credits).toBe(70);
  expect(save.problem.value).toContain('cannot save');
  expect(await disk().read(PROFILE_KEY)).toEqual(DAMAGED);
});

test('a profile from a newer release is refused by name and left untouched', async () => {
  const newer = { ...NEW_PROFILE, version: 3, credits: 900 };
  await disk().write(PROFILE_KEY, newer);
  const { save, notices } = await openTab();
  await save.change(earn(70));
  expect(notices).toEqual([expect.stringMatching(/newer release \(format 3.*cannot save/)]);
  expect(save.current.value.credits).toBe(70);
  expect([await disk().keys('hangar/'), await disk().read(PROFILE_KEY)]).toEqual([[PROFILE_KEY], newer]);
});

test.each([
  ['blocked', () => vi.stubGlobal('indexedDB', undefined)],
  ['full', fillTheDisk],
])('with storage %s, the hangar works for this page and says that it cannot save', async (_, spoil) => {
  spoil();
  const { save, notices } = await openTab();
  await save.change(earn(70));
  await save.change(earn(5));
  await save.refresh();
  expect(save.current.value.credits).toBe(75);
  expect(notices).toEqual([expect.stringContaining('cannot save')]);
});

test('an import keeps the profile that it replaces, even when the file is imported twice', async () => {
  const { save, storage } = await openTab();
  await (await openTab()).save.change(earn(70));
  const incoming = { ...NEW_PROFILE, credits: 5 };
  expect(await replaceProfile(save, storage, incoming)).toBe('Profile imported.');
  expect(await replaceProfile(save, storage, incoming)).toBe('That is your profile already.');
  expect([await disk().read(PROFILE_KEY), (await disk().read(REPLACED_KEY)).credits]).toEqual([incoming, 70]);
});

test('an import into full storage says that the replaced profile lasts only as long as the page', async () => {
  const { save, storage } = await openTab();
  await save.change(earn(70));
  fillTheDisk();
  expect(await replaceProfile(save, storage, NEW_PROFILE)).toMatch(/cannot save.*download it before/);
  expect([save.current.value.credits, (await storage.read(REPLACED_KEY)).credits]).toEqual([0, 70]);
});
