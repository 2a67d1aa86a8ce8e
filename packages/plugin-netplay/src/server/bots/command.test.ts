import { runTestCommand } from '@fourship/kit/testing/server';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { serveRooms } from '../../testing/serve.fixture.ts';
import { TAG } from '../../testing/tag.fixture.ts';
import netplay from '../index.ts';

test('bots open a room of the mode that they are given, and refuse one that rooms lack', async () => {
  const plugins = { sim: [TAG, ...sim], server: [netplay] };
  const { url } = await serveRooms({ sim: plugins.sim });
  const bots = (...flags: string[]) =>
    runTestCommand(['bots', '--url', url, '--count', '1', '--seconds', '1', ...flags], plugins);
  expect(await bots('--mode', 'tag', '--json')).toMatchObject({ code: 0, json: { mode: 'tag', joined: 1 } });
  expect(await bots('--mode', 'practice')).toMatchObject({ code: 2, stderr: expect.stringContaining('endless, tag') });
  expect(await bots('--mode', 'tag', '--code', 'CDF347')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('for a new room'),
  });
});
