import { EMPTY_FRAME } from '@fourship/core/sim';
import { startTestGame } from '@fourship/kit/testing';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openedMatch } from '../../sim/match/match.fixture.ts';
import { packMatch } from './save-file.ts';
import { createSaver, listMatches, loadMatch, removeMatch } from './stored-matches.ts';

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

const pack = packMatch({ match: openedMatch(), flown: [] });

/** A page with the game's own storage. */
async function openTab() {
  const { host, shell, storage } = await startTestGame({ sameBrowser: true });
  function sitDown(id: string, check?: string) {
    const overtaken = vi.fn();
    const write = createSaver(host, id, check, overtaken);
    return { overtaken, saveAt: (tick: number) => write(pack(Array(tick).fill(EMPTY_FRAME))) };
  }
  return {
    host,
    shell,
    storage,
    sitDown,
    savedTick: async (id: string) => (await loadMatch(host, id)).save.flight.length,
  };
}

test('of two tabs on one match, the one that falls behind is stopped and erases nothing', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const behind = first.sitDown('a');
  await behind.saveAt(30);
  const ahead = second.sitDown('a', (await loadMatch(second.host, 'a')).check);
  await ahead.saveAt(90);
  await behind.saveAt(60);
  expect([behind.overtaken.mock.calls.length, ahead.overtaken.mock.calls.length]).toEqual([1, 0]);
  expect(await (await openTab()).savedTick('a')).toBe(90);
});

test('two tabs keep a match each, and deleting one leaves the other', async () => {
  const [first, second] = [await openTab(), await openTab()];
  await Promise.all([first.sitDown('a').saveAt(30), second.sitDown('b').saveAt(60)]);
  expect((await listMatches(first.host)).map(({ id }) => id)).toEqual(['b', 'a']);
  await removeMatch(first.host, 'a');
  expect(await listMatches(second.host)).toMatchObject([{ id: 'b', save: { flight: { length: 60 } } }]);
});

test('with storage full the match goes on and says so, its last save is kept, and saving comes back', async () => {
  const tab = await openTab();
  const { saveAt, overtaken } = tab.sitDown('a');
  await saveAt(30);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No.', 'QuotaExceededError');
  });
  await saveAt(60);
  await saveAt(90);
  expect([await tab.savedTick('a'), await (await openTab()).savedTick('a')]).toEqual([90, 30]);
  expect(tab.shell.notices).toEqual([expect.stringMatching(/cannot save/)]);
  full.mockRestore();
  await saveAt(120);
  expect([await (await openTab()).savedTick('a'), overtaken.mock.calls]).toEqual([120, []]);
});

test('a damaged save is listed by its cause beside the others, and is not saved over', async () => {
  const tab = await openTab();
  await tab.storage.write('hotseat/match/a', 'scrambled');
  await tab.sitDown('a').saveAt(30);
  await tab.sitDown('b').saveAt(30);
  expect(await listMatches(tab.host)).toMatchObject([
    { id: 'b', save: {} },
    { id: 'a', stored: 'scrambled', problem: expect.stringContaining('is not a hotseat match') },
  ]);
});
