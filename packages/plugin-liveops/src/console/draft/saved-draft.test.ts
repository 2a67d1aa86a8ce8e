import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT } from './draft.ts';
import { DRAFT_KEY, loadDraft, saveDraft } from './saved-draft.ts';

const sample = readFileSync(new URL('../../../samples/draft-v1.json', import.meta.url), 'utf8');

function storageWith(text: string) {
  const items = new Map([[DRAFT_KEY, text]]);
  const get = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  });
  return { items, get };
}

test('the sample of format 1 opens whole, and saves as it was', () => {
  const { items, get } = storageWith(sample);
  const { draft } = loadDraft(get);
  expect(draft).toEqual({
    base: { revision: 3, values: { 'CoopTether.TETHER_DAMP': 0.2 } },
    edits: { 'CoopTether.TETHER_RADIUS': 250 },
    note: 'Keep the group together',
  });
  expect(saveDraft(get, draft)).toBeUndefined();
  expect(JSON.parse(items.get(DRAFT_KEY)!)).toEqual(JSON.parse(sample));
});

test('a newer draft is refused by name and left untouched', () => {
  const { items, get } = storageWith('{"version": 2}');
  expect(loadDraft(get).warning).toContain('format 2');
  expect(saveDraft(get, EMPTY_DRAFT)).toContain('format 2');
  expect([...items.values()]).toEqual(['{"version": 2}']);
});

test('a damaged draft is put aside', () => {
  const { items, get } = storageWith('{"ver');
  expect(loadDraft(get)).toEqual({ draft: EMPTY_DRAFT, warning: expect.stringContaining('damaged') });
  expect([...items]).toEqual([[`${DRAFT_KEY}.damaged`, '{"ver']]);
});

test('blocked storage is said, not thrown', () => {
  const blocked = () => {
    throw new Error('SecurityError');
  };
  expect([loadDraft(blocked).warning, saveDraft(blocked, EMPTY_DRAFT)]).toEqual(
    Array(2).fill(expect.stringContaining('cannot save')),
  );
});
