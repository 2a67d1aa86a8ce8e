import { expect, test } from 'vitest';
import { behaviourFor, defineBehaviour, paramKind } from './params.ts';

const count = paramKind(1, 9, 'whole');
const volley = defineBehaviour('volley', { shots: count([2, 3]), rings: count(4) }, ({ shots, rings }) => ({
  total: (phase) => shots[phase] * rings,
}));

test("a row's params stand in for the defaults, one by one", () => {
  expect(volley.total(1)).toBe(12);
  expect(behaviourFor(volley, { id: 'old' }).total(1)).toBe(12);
  expect(behaviourFor(volley, { id: 'new', params: { rings: 5 } }).total(1)).toBe(15);
});

test.each([
  [{ rings: 10 }, 'The row "boss" is not valid at params.rings: it must be at most 9.'],
  [{ rings: 1.5 }, 'params.rings: it must be a whole number'],
  [{ shots: [1] }, 'params.shots: it must have at least 2 items'],
  [{ ringz: 1 }, 'it has no place for "ringz"'],
])('%j is refused by name', (params, reason) => {
  expect(() => behaviourFor(volley, { id: 'boss', params })).toThrow(reason);
});
