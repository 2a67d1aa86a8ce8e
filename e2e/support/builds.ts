import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, output } from '../../tools/run-program.ts';
import { temporaryFolder } from '../../tools/testing/workspace-copy.fixture.ts';

/** `npm run build` with these flags, into a new folder outside the checkout. */
export function buildWith(...flags: string[]) {
  const { folder, remove } = temporaryFolder();
  const report = output(npm('run', '--silent', 'build', '--', ...flags, '--out', folder));
  return { dist: folder, report, remove };
}

/** Every script of a build, as one text. */
export function allCode(dist: string) {
  const folders = ['game/assets', 'console/assets', 'cli-chunks', '.'].map((folder) => join(dist, folder));
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  return files
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
}
