import { expect, test } from 'vitest';
import { listedPlugins, withoutPlugin, withPlugin } from './plugin-list.ts';

const config = (list: string) =>
  `// Mine.\nexport default {\n  plugins: ${list},\n  presets: { small: { only: ['a'] } },\n};\n`;

test.each([
  ["[\n    'a',\n  ]", "[\n    'a',\n    'new',\n  ]"],
  ['[\n\t\t"a"\n\t]', '[\n\t\t"a",\n\t\t"new"\n\t]'],
  [
    "[\n    'a' // first, [really]\n    // 'off',\n  ]",
    "[\n    'a', // first, [really]\n    // 'off',\n    'new'\n  ]",
  ],
  ["['a', 'b']", "['a', 'b', 'new']"],
  ["['a',]", "['a', 'new',]"],
  ['[]', "['new']"],
  ['[\n  ]', "[\n    'new',\n  ]"],
  ['[...others]', "[...others, 'new']"],
  ["['new']", "['new']"],
])('adding to %j keeps its comments and its layout', (before, after) => {
  expect(withPlugin(config(before), 'new')).toBe(config(after));
});

test.each([
  ["[\n    'a',\n    'old',\n    'b',\n  ]", "[\n    'a',\n    'b',\n  ]"],
  ["[\n    // Why.\n    'old', // Because.\n    'b',\n  ]", "[\n    // Why.\n    // Because.\n    'b',\n  ]"],
  ["[\n    'a', 'old',\n    'b'\n  ]", "[\n    'a',\n    'b'\n  ]"],
  ["['old', 'a', 'old']", "['a']"],
  ["['a', 'old' /* , */, 'b']", "['a', /* , */ 'b']"],
  ["['old']", '[]'],
])('removing from %j keeps its comments and its layout', (before, after) => {
  expect(withoutPlugin(config(before), 'old')).toBe(config(after));
});

test("a config as Notepad saves it keeps its mark and its lines' ends", () => {
  const saved = (list: string) => `\uFEFF${config(list).replaceAll('\n', '\r\n')}`;
  const added = withPlugin(saved("[\n    'a',\n  ]"), 'new');
  expect(added).toBe(saved("[\n    'a',\n    'new',\n  ]"));
  expect(withoutPlugin(added, 'a')).toBe(saved("[\n    'new',\n  ]"));
});

test.each([
  "export default { brand: { name: \"plugins: ['no']\" }, 'plugins': ['a'] } satisfies Config;",
  "const config: Config = { plugins: ['a'] as const };\nexport default config;",
  "export const plugins = ['a'];\nexport default Object.freeze({ plugins });",
])('the list is found in %j', (text) => {
  expect(listedPlugins(text)).toEqual(['a']);
});

test('a config that cannot be edited says why', () => {
  expect(() => listedPlugins("export default { plugins: ['a' 'b'] }")).toThrow(/cannot be read: .*\(1:31\)/);
  expect(() => listedPlugins('export default { plugins: first.concat(second) }')).toThrow('must be edited by hand');
});
