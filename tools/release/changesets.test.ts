import { expect, test } from 'vitest';
import { narrowChangeset } from './changesets.ts';

const mixed = `---\n"@fourship/plugin-camera": minor\n"@fourship/plugin-hud": patch\n---\n\nZoom out sooner.\n\nWhere: any run.\n`;

test('a changeset for two packages can be narrowed to either, with its text', () => {
  expect(narrowChangeset(mixed, (name) => name.endsWith('hud'))).toBe(
    `---\n'@fourship/plugin-hud': patch\n---\n\nZoom out sooner.\n\nWhere: any run.\n`,
  );
  expect(narrowChangeset(mixed, (name) => name.endsWith('core'))).toBeUndefined();
});
