import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../tools/testing/workspace-copy.fixture.ts';
import { installBuild } from './output-folder.ts';

function folderWith(...files: string[]) {
  const { folder, remove } = temporaryFolder();
  onTestFinished(remove);
  for (const file of files) {
    mkdirSync(join(folder, file, '..'), { recursive: true });
    writeFileSync(join(folder, file), 'mine');
  }
  return folder;
}

const buildWith = (page: string) =>
  folderWith(page, 'console/index.html', 'cli.js', 'cli-chunks/a.js', 'source-maps/a.js.map');

test("a build refuses to replace somebody's own game folder", () => {
  const folder = folderWith('game/save.dat');
  expect(() => installBuild(process.cwd(), buildWith('game/a.html'), folder, {})).toThrow(
    'is not from a build and would be replaced',
  );
  expect(existsSync(join(folder, 'game/save.dat'))).toBe(true);
});

test('a second build clears the first, and leaves other files alone', () => {
  const folder = folderWith('notes.txt');
  installBuild(process.cwd(), buildWith('game/old.html'), folder, {});
  installBuild(process.cwd(), buildWith('game/new.html'), folder, {});
  const files = ['game/old.html', 'game/new.html', 'notes.txt'];
  expect(files.map((file) => existsSync(join(folder, file)))).toEqual([false, true, true]);
});
