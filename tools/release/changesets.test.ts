import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../testing/workspace-copy.fixture.ts';
import { narrowChangeset, readChangesetFile } from './changesets.ts';

const mixed = `---\n"@fourship/plugin-camera": minor\n"@fourship/plugin-hud": patch\n---\n\nZoom out sooner.\n\nWhere: any run.\n`;

test('a changeset for two packages can be narrowed to either, with its text', () => {
  expect(narrowChangeset(mixed, (name) => name.endsWith('hud'))).toBe(
    `---\n'@fourship/plugin-hud': patch\n---\n\nZoom out sooner.\n\nWhere: any run.\n`,
  );
  expect(narrowChangeset(mixed, (name) => name.endsWith('core'))).toBeUndefined();
});

test('a changeset from PowerShell is read, and a mistyped one is refused by name', () => {
  const { folder, remove } = temporaryFolder();
  onTestFinished(remove);
  const file = join(folder, 'zoom.md');
  writeFileSync(file, `\uFEFF${mixed.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(narrowChangeset(readChangesetFile(file), () => true)).toBe(mixed.replaceAll('"', "'"));
  writeFileSync(file, mixed.replace('minor', 'minnor'));
  expect(() => readChangesetFile(file)).toThrow(/zoom\.md is not a changeset: .*"minnor".*$/);
});
