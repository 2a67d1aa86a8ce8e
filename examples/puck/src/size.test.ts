import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file: string) => readFileSync(new URL(file, import.meta.url), 'utf8');
const files = readdirSync(new URL('.', import.meta.url), { recursive: true, encoding: 'utf8' });
const sources = [...files.filter((file) => file.includes('.') && !file.includes('.test.')), '../fourship.config.ts'];
const source = sources.map(read).join('');

test('the whole game is under 700 lines, with its config, its comments and its blank lines', () => {
  expect(source.match(/\n/g)!.length).toBeLessThan(700);
});

test('it is built on core and the kit alone', () => {
  const packages = [...source.matchAll(/from '(@[^/]+\/[^/']+|[^.@][^/']*)/g)].map(([, name]) => name);
  expect(new Set(packages)).toEqual(new Set(['@fourship/core', '@fourship/kit']));
});
