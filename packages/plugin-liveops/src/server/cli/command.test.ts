import { temporaryFolder, TEST_TOKEN } from '@fourship/kit/testing/server';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { tunablesFile } from '../../shared/files/tunables-file.ts';
import { speed, toy } from '../../shared/toy.fixture.ts';
import { serveLiveops } from '../liveops.fixture.ts';
import { startPasswordProxy } from '../password-proxy.fixture.ts';
import { tunablesCommand } from './command.fixture.ts';

const run = (...args: string[]) => tunablesCommand([toy], ...args);
afterEach(() => vi.unstubAllEnvs());

test('list gives each declaration', async () => {
  const { trial, ...declared } = speed;
  expect(JSON.parse((await run('list', '--json')).stdout)).toContainEqual({
    ...declared,
    integer: false,
    viewOnly: false,
  });
  expect((await run('list')).stdout).toMatch(/Toy\.SPEED +2 +0 to 10 +units +Speed/);
});

test('probe fails on a simulation tunable that nothing reads, and passes no verdict on one that is only drawn', async () => {
  const { code, stdout } = await run('probe', '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject([
    { key: 'Toy.GLOW', live: null, viewOnly: true },
    { key: 'Toy.LIVES', live: false },
    { key: 'Toy.SPEED', live: true },
  ]);
  expect((await run('probe')).stdout).toContain('Toy.LIVES changes nothing');
  expect(await run('probe', 'Toy.GLOW', 'Toy.SPEED')).toMatchObject({
    code: 0,
    stdout: '1 of 1 simulation tunables change their run.\nNot probed, since bots cannot see the picture: Toy.GLOW.\n',
  });
  expect(await run('probe', 'Toy.GLOW')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('nothing to probe'),
  });
  expect(await run('probe', 'Toy.NONE')).toMatchObject({
    code: 2,
    stderr: 'Toy.NONE is not a tunable in this build.\n',
  });
});

test('a tunable that names no trial is probed in a whole run', async () => {
  expect((await tunablesCommand([{ ...toy, tunables: [{ ...speed, trial: undefined }] }], 'probe')).code).toBe(0);
});

test("export and import carry one server's overrides to another, with the token from its data folder", async () => {
  vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', '');
  const [from, to] = [await serveLiveops(), await serveLiveops({ token: '' })];
  const file = join(temporaryFolder(), 'Équilibre d’été.JSON');
  await from.publish({ 'Toy.SPEED': 4 });
  expect((await run('export', file, '--url', `${from.url}/console/#history`)).code).toBe(0);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ version: 1, values: { 'Toy.SPEED': 4 } });
  const tokenFile = join(to.data, 'console-token');
  writeFileSync(tokenFile, `\uFEFF${readFileSync(tokenFile, 'utf8')}`, 'utf16le');
  expect((await run('import', file, '--url', to.url, '--data', to.data)).stdout).toBe(
    'Toy.SPEED: default → 4\nPublished revision 1.\n',
  );
  expect(await to.read('/api/tunables')).toEqual({ revision: 1, values: { 'Toy.SPEED': 4 } });
});

test('a spreadsheet is imported through a proxy that asks for a password', async () => {
  vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', TEST_TOKEN);
  const { url, data } = await serveLiveops();
  const proxy = await startPasswordProxy(url, 'ada:p@ss');
  onTestFinished(proxy.stop);
  const file = join(data, 'balance.csv');
  writeFileSync(file, 'key;value\r\nspeed;0,5\r\n');
  const importAs = (who: string) => run('import', file, '--url', proxy.url.replace('//', `//${who}`));
  expect((await importAs('')).stderr).toContain('asks for a password');
  expect((await importAs('ada:guess@')).stderr).toContain('refused the name and password');
  expect((await importAs('ada:p%40ss@')).stdout).toBe(
    'Read speed as Toy.SPEED.\nToy.SPEED: default → 0.5\nPublished revision 1.\n',
  );
});

test('an import that cannot be done names its cause in one line, and changes nothing', async () => {
  const { url, data, read, stop } = await serveLiveops();
  const file = join(data, 'bad.json');
  const refusal = async (...args: string[]) => {
    const { code, stderr } = await run('import', ...args, '--data', data);
    expect([code, stderr.trim().split('\n').length]).toEqual([2, 1]);
    return stderr;
  };
  expect(await refusal(file, '--url', url)).toBe(`Cannot read ${file}: there is no such file or folder.\n`);
  expect(await refusal(data, '--url', url)).toContain('it is a folder');
  writeFileSync(file, '{"Toy.SPEED": 9}'.padEnd(tunablesFile.maxBytes + 1));
  expect(await refusal(file, '--url', url)).toContain('the limit is 256 kB');
  writeFileSync(file, '{"Toy.SPEED": 99, "Toy.LIVES": 2}'.padEnd(tunablesFile.maxBytes));
  vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', '');
  expect(await refusal(file, '--url', url)).toContain('set FOURSHIP_CONSOLE_TOKEN');
  vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', 'wrong');
  expect(await refusal(file, '--url', url)).toContain('That token is wrong');
  vi.stubEnv('FOURSHIP_CONSOLE_TOKEN', TEST_TOKEN);
  expect(await refusal(file, '--url', url)).toContain('Toy.SPEED must be a number from 0 to 10');
  expect(await refusal(file, '--url', 'localhost:4444')).toContain('--url must be');
  expect((await read('/api/tunables')).revision).toBe(0);
  await stop();
  expect(await refusal(file, '--url', url)).toBe(`Cannot reach ${url}: no server is listening there.\n`);
});
