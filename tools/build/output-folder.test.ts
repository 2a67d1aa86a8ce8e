import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../testing/workspace-copy.fixture.ts';
import { prepareFolder } from './output-folder.ts';

function folderWith(file: string) {
  const { folder, remove } = temporaryFolder();
  onTestFinished(remove);
  mkdirSync(join(folder, file, '..'), { recursive: true });
  writeFileSync(join(folder, file), 'mine');
  return folder;
}

test("a build refuses to replace somebody's own game folder", () => {
  const folder = folderWith('game/save.dat');
  expect(() => prepareFolder(folder)).toThrow('is not from a build and would be replaced');
  expect(existsSync(join(folder, 'game/save.dat'))).toBe(true);
});

test('a second build clears the first, and leaves other files alone', () => {
  const folder = folderWith('notes.txt');
  prepareFolder(folder);
  mkdirSync(join(folder, 'game'));
  prepareFolder(folder);
  expect([existsSync(join(folder, 'game')), existsSync(join(folder, 'notes.txt'))]).toEqual([false, true]);
});
