import { findProgram, freePort, temporaryFolder } from '@fourship/kit/testing/server';
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { DIST } from '../../../../../e2e/support/server.ts';
import { readSigned } from '../../testing/admin.fixture.ts';
import { enter, until } from '../../testing/clients.fixture.ts';
import { bots, startBuiltServer, startNginx } from '../../testing/programs.fixture.ts';

test("bots play a production build through real nginx, with the docs' TLS configuration", async () => {
  const folder = temporaryFolder();
  const [certificate, key] = [join(folder, 'fullchain.pem'), join(folder, 'privkey.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync(findProgram('openssl'), [...request.split(' '), '-out', certificate, '-keyout', key], {
    stdio: 'ignore',
  });
  const port = await freePort();
  const url = `https://127.0.0.1:${port}/play/`;
  const server = await startBuiltServer({ args: ['--trust-proxy', '--public-url', url] });
  const docs = readFileSync(new URL('../../../../../docs/hosts/README.md', import.meta.url), 'utf8');
  const site = /```nginx\n(.+?)```/s
    .exec(docs)![1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/example.org', folder)
    .replace(':4444', `:${server.port}`);
  await startNginx(site, port);

  const { status, stdout } = await bots(['--url', url, '--count', '5', '--seconds', '4', '--json'], {
    NODE_EXTRA_CA_CERTS: certificate,
  });
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ joined: 4, refused: [expect.stringContaining('full')], desyncs: 0 });
  expect(report.ticks).toBeGreaterThan(0);
  expect(report.bytesDownPerSecond).toBeLessThanOrEqual(2000);
  expect(status).toBe(0);
});

test('bots whose server has gone for good fail their check', async () => {
  const server = await startBuiltServer();
  const flying = bots(['--url', server.url, '--count', '1', '--seconds', '8', '--json']);
  await until(async () => JSON.parse(await readSigned(server.url, '/api/rooms'))[0]?.flying);
  await server.stop('SIGKILL');
  const { status, stdout } = await flying;
  expect([status, JSON.parse(stdout).dropped]).toEqual([1, [expect.stringContaining('cannot be reached')]]);
});

test.skipIf(process.platform === 'win32')('on Ctrl+C, bots give their seats up and report', async () => {
  const { url } = await startBuiltServer();
  const ada = await enter(url);
  const args = ['bots', '--url', url, '--code', ada.code, '--count', '1', '--seconds', '600'];
  const flying = promisify(execFile)(process.execPath, [join(DIST, 'cli.js'), ...args]);
  await once(flying.child.stderr!, 'data');
  await until(() => ada.lobby.slots[1].ready);
  flying.child.kill('SIGINT');
  expect((await flying).stdout).toContain('1 joined');
  await until(() => ada.lobby.slots[1].holder === 'nobody');
});

test('bots say why they could not fly', async () => {
  const server = await startBuiltServer();
  const wrongCode = await bots(['--url', server.url, '--code', 'ccc-ccc', '--count', '1', '--json']);
  expect(wrongCode.status).toBe(1);
  expect(JSON.parse(wrongCode.stdout)).toMatchObject({ joined: 0, refused: [expect.stringContaining('no such room')] });
  await server.stop();
  for (const [args, cause] of [
    [['--url', server.url], 'cannot be reached'],
    [['--url', 'localhost:4444'], '--url'],
    [['--count', '0'], '--count'],
    [['--code', 'CDF347', '--rooms', '2'], '--rooms'],
  ] as const) {
    const { status, stderr } = await bots([...args]);
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
  }
});
