import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { commandLines, exportLines, findBreaks, routeLines, scriptLines, tunableLines } from './surface.fixture.ts';

const RELEASED = fileURLToPath(new URL('released-surface.txt', import.meta.url));

test('nothing released has gone, and all that is new is listed (to list it: npx vitest run surface.check --update)', async () => {
  const released = readFileSync(RELEASED, 'utf8').split('\n').filter(Boolean);
  const current = [...exportLines(), ...commandLines(), ...scriptLines(), ...(await routeLines()), ...tunableLines()];
  expect(findBreaks(released, current)).toEqual([]);
  // An update only ever adds lines.
  await expect(`${[...new Set([...released, ...current])].sort().join('\n')}\n`).toMatchFileSnapshot(RELEASED);
});

test('a lost line and a narrowed tunable are breaks, and a widened one is not', () => {
  const released = [
    'route GET /a',
    'route GET /b',
    'tunable A.WIDER 1 5',
    'tunable A.NARROWER 1 5',
    'tunable A.WHOLE 1 5',
    'tunable A.GONE 1 5',
  ];
  const current = ['route GET /a', 'tunable A.WIDER 0 10', 'tunable A.NARROWER 1 4', 'tunable A.WHOLE 1 5 whole'];
  expect(findBreaks(released, current)).toEqual(['route GET /b', ...released.slice(3)]);
});
