import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../testing/server/index.ts';
import { backUpOrchard, expectOrchard, run, testBackups } from './backup.fixture.ts';

const emptyStore = () => ({ data: temporaryFolder() });

testBackups(async () => emptyStore());

test('a damaged database is moved aside, and the backup takes its place', async () => {
  const store = emptyStore();
  const file = await backUpOrchard(emptyStore());
  writeFileSync(join(store.data, 'fourship.sqlite'), 'x'.repeat(4096));
  const { previous } = (await run(['restore', file, '--json'], store)).json as { previous: string };
  expect(readFileSync(join(previous, 'fourship.sqlite'), 'utf8')).toBe('x'.repeat(4096));
  await expectOrchard(store);
});

test('a backup that cannot be made names its cause, and overwrites nothing', async () => {
  const store = emptyStore();
  await backUpOrchard(store);
  const missing = join(store.data, 'missing');
  expect((await run(['backup', join(store.data, 'fourship.sqlite')], store)).stderr).toContain('is not a backup');
  expect((await run(['backup', join(missing, 'file')], store)).stderr).toContain('no such file or folder');
  expect((await run(['backup', join(store.data, 'file')], { data: missing })).stderr).toContain('There is no');
  expect([existsSync(missing), readdirSync(store.data).filter((name) => name.startsWith('file'))]).toEqual([false, []]);
  await expectOrchard(store);
});

test('a data folder that is typed wins over a database in the environment', async () => {
  vi.stubEnv('FOURSHIP_DATABASE_URL', 'postgres://unused.invalid/fourship');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(existsSync(await backUpOrchard(emptyStore()))).toBe(true);
});
