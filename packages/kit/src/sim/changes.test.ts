import { createRun, createSetup } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { defineChanges } from './changes.ts';

test('a run from before a change lacks it, in a build that has it', () => {
  const changes = defineChanges('toy', { bouncyWalls: 2 });
  const at = (revision) => [{ id: 'toy', revision, scenarios: [{ id: 'toy', label: 'Toy' }] }];
  const madeAt = (revision) => createRun(at(2), createSetup(at(revision), { seed: 1, scenario: 'toy' }));
  expect([1, 2].map((revision) => changes.bouncyWalls(madeAt(revision)))).toEqual([false, true]);
});
