import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isSupportedNode } from './install.mjs';

const read = (name: string) => JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8'));

test('the guard lets in only a Node that can build', () => {
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.0.0', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

test('every install script of a library is one that the project refuses, and does without', () => {
  const scripted = Object.entries<{ hasInstallScript?: boolean }>(read('package-lock.json').packages)
    // fsevents has none: the registry only says so.
    .filter(([path, { hasInstallScript }]) => hasInstallScript && !path.endsWith('/fsevents'))
    .map(([path]) => [path.split('node_modules/').at(-1), false]);
  expect(read('package.json').allowScripts).toEqual(Object.fromEntries(scripted));
});
