import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineContent } from './content.ts';
import { definePlugin } from './plugin.ts';
import { createSetup } from './create-setup.ts';

const stats = z.object({ damage: z.number() });
const guns = defineContent(
  'range.guns',
  z.object({ id: z.string(), stats, levels: z.array(stats), note: z.optional(z.string()) }),
);
const rail = { id: 'rail', stats: { damage: 1 }, levels: [{ damage: 2 }] };
const range = definePlugin({
  id: 'range',
  revision: 1,
  content: [guns],
  scenarios: [{ id: 'range', label: 'Range' }],
  provides: [guns.fill(rail)],
});

function gunsWith(...provides) {
  const mod = definePlugin({ id: 'mod', revision: 1, requires: ['range'], provides });
  return createSetup([range, mod], { seed: 1, scenario: 'range' }).content[guns.key];
}

test.each([
  ['stast', { stast: { damage: 9 } }],
  ['stats.damgae', { stats: { damgae: 9 } }],
  ['levels.0.damgae', { levels: { 0: { damgae: 9 } } }],
])('a patch to %s, which the schema would drop, is refused by its plugin', (path, patch) => {
  expect(() => gunsWith(guns.patch('rail', patch))).toThrow(
    `Plugin "mod" sets "range.guns.rail.${path}", which is not`,
  );
});

test('a patch may set a field that the row left out, clear one, or be to a row that is removed', () => {
  expect(gunsWith(guns.patch('rail', { note: 'new' }))).toEqual([{ ...rail, note: 'new' }]);
  expect(gunsWith(guns.patch('rail', { note: undefined }))).toEqual([rail]);
  expect(gunsWith(guns.patch('rail', { note: 'new' }), guns.remove('rail'))).toEqual([]);
});
