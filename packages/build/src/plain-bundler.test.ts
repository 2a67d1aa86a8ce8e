import { temporaryFolder } from '@fourship/kit/testing/server';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { plainBundler } from './plain-bundler.ts';
import { projectAt } from './project.ts';

test('a build is stale after an edit, and not after playing, testing or building', async () => {
  const root = join(temporaryFolder(), 'my [game] (2)');
  const write = (...files: string[]) => {
    for (const file of files) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), 'more', { flag: 'a' });
    }
    return plainBundler(projectAt(root, { plugins: [] })).hashSources();
  };
  const first = await write('plugins/a/src/rule.ts');
  expect(
    await write(
      '.data/console-token',
      'dist/cli.js',
      'site/.fourship-build.json',
      'site/cli.js',
      'plugins/a/src/rule.test.ts',
      'run.fsreplay',
    ),
  ).toBe(first);
  expect(await write('plugins/a/src/rule.ts')).not.toBe(first);
});
