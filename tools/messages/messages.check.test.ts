import { t } from '@fourship/kit/sim';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workspacePackages } from '../release/packages.ts';
import { findMessages } from './find-messages.fixture.ts';

/** Says each message with the values that its call gives, and returns those that cannot be said. */
function findBroken(file, code) {
  return findMessages(file, code).flatMap(({ english, values }) => {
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
  expect(findBroken('planted.ts', code)).toEqual(['No {name}', 'Bare {name}', '{count, plural, one {# gem}']);
});

test('every message in the source can be said', () => {
  const sources = workspacePackages()
    .map(({ folder }) => join(folder, 'src'))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => /(?<!\.test|\.fixture)\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(file, 'utf8')]);
  expect(sources.flatMap(([file, code]) => findMessages(file, code)).length).toBeGreaterThan(400);
  expect(sources.flatMap(([file, code]) => findBroken(file, code).map((english) => `${file}: ${english}`))).toEqual([]);
});
