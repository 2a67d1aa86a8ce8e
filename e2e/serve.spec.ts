import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { publish, readRoute } from './support/console.ts';
import { DIST, fourship, startServer } from './support/server.ts';
import { expect, test } from './support/test.ts';

test('a publish that was acknowledged survives kill -9, and SIGTERM then stops the server cleanly', async () => {
  const data = test.info().outputPath('data');
  const values = { 'CoopTether.TETHER_RADIUS': 200 };
  const first = await startServer({ data });
  await publish(first, values).finally(() => first.stop('SIGKILL'));
  const second = await startServer({ data });
  const live = await readRoute(second, '/api/tunables');
  const code = await second.stop();
  expect(live).toEqual({ revision: 1, values });
  // Windows has no signals: there, this ends the process at once.
  if (process.platform !== 'win32') expect([code, second.output().includes('"msg":"stopped"')]).toEqual([0, true]);
});

test('a port that is taken ends the command with one line', ({ server }) => {
  const { status, stderr } = fourship(['serve', '--port', `${server.port}`, '--data', test.info().outputPath('data')]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^Port \d+ is already in use.*\n$/)]);
});

test('a server that only this computer can reach says how to let others in', async () => {
  const server = await startServer();
  await server.stop();
  expect(server.output()).toMatch(/Invite .*--lan/);
});

test('a closed terminal stops the server cleanly', async () => {
  test.skip(process.platform === 'win32', 'Windows cannot send this signal.');
  expect(await (await startServer()).stop('SIGHUP')).toBe(0);
});

test('the command ends quietly when whatever reads its output has gone, as `head` does', async () => {
  const child = spawn(process.execPath, [join(DIST, 'cli.js'), 'soak', '--runs', '2', '--ticks', '1']);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
