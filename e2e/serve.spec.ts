import { publish, readRoute } from './support/console.ts';
import { fourship, startServer } from './support/server.ts';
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
