import { expect, test } from 'vitest';
import { TUNABLES } from '../../shared/toy.fixture.ts';
import { conflictsOf, edit, EMPTY_DRAFT, hasEdits, isBehind, merge, proposedValues, unusableEdits } from './draft.ts';

const live = { revision: 1, values: { 'Toy.SPEED': 5, 'Gone.KEY': 1 } };
const drafted = (changes: Record<string, number>) => edit(TUNABLES, EMPTY_DRAFT, live, changes);

test('an edit back to the live value is no edit, and one to the default drops the override', () => {
  expect(hasEdits(edit(TUNABLES, drafted({ 'Toy.SPEED': 6 }), live, { 'Toy.SPEED': 5 }))).toBe(false);
  expect(proposedValues(TUNABLES, drafted({ 'Toy.SPEED': 2 }), live)).toEqual({ 'Gone.KEY': 1 });
});

test("a merge keeps somebody else's change to another value", () => {
  const draft = drafted({ 'Toy.LIVES': 9 });
  const theirs = { revision: 2, values: { 'Toy.SPEED': 8 } };
  expect([isBehind(draft, live), isBehind(draft, theirs), conflictsOf(TUNABLES, draft, theirs)]).toEqual([
    false,
    true,
    [],
  ]);
  const merged = merge(TUNABLES, draft, theirs, []);
  expect([isBehind(merged, theirs), proposedValues(TUNABLES, merged, theirs)]).toEqual([
    false,
    { 'Toy.SPEED': 8, 'Toy.LIVES': 9 },
  ]);
});

test('a value that both changed is a conflict, which goes either way, unless they agree', () => {
  const draft = drafted({ 'Toy.SPEED': 6, 'Toy.LIVES': 9 });
  const theirs = { revision: 2, values: { 'Toy.LIVES': 9 } };
  expect(conflictsOf(TUNABLES, draft, theirs)).toEqual([{ key: 'Toy.SPEED', mine: 6, theirs: 2 }]);
  expect(merge(TUNABLES, draft, theirs, []).edits).toEqual({ 'Toy.SPEED': 6 });
  expect(merge(TUNABLES, draft, theirs, ['Toy.SPEED']).edits).toEqual({});
});

test('the note outlasts edits and merges', () => {
  const draft = edit(TUNABLES, { ...drafted({ 'Toy.SPEED': 6 }), note: 'Faster' }, live, { 'Toy.LIVES': 1 });
  expect(merge(TUNABLES, draft, { revision: 2, values: {} }, []).note).toBe('Faster');
});

test('a further edit does not hide that the draft is behind', () => {
  const theirs = { revision: 2, values: {} };
  expect(isBehind(edit(TUNABLES, drafted({ 'Toy.SPEED': 6 }), theirs, { 'Toy.LIVES': 1 }), theirs)).toBe(true);
});

test('values that this build no longer takes are left out of a publish, with a reason', () => {
  const stale = { revision: 1, values: { 'Toy.SPEED': 99 } };
  const draft = { base: stale, edits: { 'Toy.LIVES': 4, 'Gone.KEY': 2 }, note: '' };
  expect(proposedValues(TUNABLES, draft, stale)).toEqual({ 'Toy.LIVES': 4 });
  expect(unusableEdits(TUNABLES, draft)).toEqual(['Gone.KEY is not a tunable in this build.']);
});
