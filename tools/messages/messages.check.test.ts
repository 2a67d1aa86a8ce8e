import { findMessages, findMessagesIn } from '@fourship/build';
import { t } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { workspacePackages } from '../release/packages.ts';

/** Says each message with the values that its call gives, and returns those that cannot be said. */
function findBroken(uses) {
  return uses.flatMap(({ english, values }) => {
    const given = values ?? [...english.matchAll(/{(\w+)/g)].map(([, name]) => name);
    try {
      t(english, Object.fromEntries(given.map((name) => [name, 1])));
      return [];
    } catch {
      return [english];
    }
  });
}

test('a message that is mistyped, or lacks a value, is found', () => {
  const code = `t('Fine, {name}', { name }); t('No {name}', { nane }); t(a ? 'Bare {name}' : 'Plain');
    refusal('code', '{count, plural, one {# gem}', { count }); msg('Later {name}');`;
  expect(findBroken(findMessages('planted.ts', code))).toEqual([
    'No {name}',
    'Bare {name}',
    '{count, plural, one {# gem}',
  ]);
});

test('every message in the source can be said', () => {
  const uses = workspacePackages().flatMap(({ folder }) => findMessagesIn(folder));
  expect(uses.length).toBeGreaterThan(400);
  expect(findBroken(uses)).toEqual([]);
});
