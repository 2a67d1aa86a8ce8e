import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withLocalStorage } from './browser.fixture.ts';
import { EMPTY_DRAFT } from './draft.ts';
import { DRAFT_KEY, loadDraft, saveDraft } from './saved-draft.ts';

const sample = readFileSync(new URL('../../../samples/draft-v1.json', import.meta.url), 'utf8');

const storageWith = (text: string) => withLocalStorage(new Map([[DRAFT_KEY, text]]));

test('the sample of format 1 opens whole, and saves as it was', () => {
  const items = storageWith(sample);
  const { draft } = loadDraft();
  expect(draft).toEqual({
    base: { revision: 3, values: { 'CoopTether.TETHER_DAMP': 0.2 } },
    edits: { 'CoopTether.TETHER_RADIUS': 250 },
    note: 'Keep the group together',
  });
  expect(saveDraft(draft)).toBeUndefined();
  expect(JSON.parse(items.get(DRAFT_KEY)!)).toEqual(JSON.parse(sample));
});

test('a newer draft is refused by name and left untouched', () => {
  const items = storageWith('{"version": 2}');
  expect(loadDraft().warning).toContain('format 2');
  expect(saveDraft(EMPTY_DRAFT)).toContain('format 2');
  expect([...items.values()]).toEqual(['{"version": 2}']);
});

test('a damaged draft is put aside', () => {
  const items = storageWith('{"ver');
  expect(loadDraft()).toEqual({ draft: EMPTY_DRAFT, warning: expect.stringContaining('damaged') });
  expect([...items]).toEqual([[`${DRAFT_KEY}.damaged`, '{"ver']]);
});

test('blocked storage is said, not thrown', () => {
  withLocalStorage().get = () => {
    throw new Error('SecurityError');
  };
  expect([loadDraft().warning, saveDraft(EMPTY_DRAFT)]).toEqual(Array(2).fill(expect.stringContaining('cannot save')));
});
