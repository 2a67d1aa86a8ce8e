import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test("every piece of code in the plugin guide is an example's", () => {
  const blocks = [
    ...read('../../../docs/developers/writing-a-plugin.md').matchAll(/```tsx?\n(?:\/\/ (\S+)\n)?([^]*?)```/g),
  ];
  expect(blocks.length).toBeGreaterThan(8);
  for (const [, file, code] of blocks) expect(read(`../../${file}`)).toContain(code);
});

test('the whole plugin is under 300 lines, as the guide says', () => {
  const files = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' });
  const sources = files.filter((file) => file.includes('.') && !file.includes('.test.'));
  expect(sources).toContain('view/kings.tsx');
  expect(sources.map(read).join('').split('\n').length).toBeLessThan(300);
});
