import { runTestCommand } from '@fourship/kit/testing/server';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { enter } from '../../testing/clients.fixture.ts';
import { serveRooms } from '../../testing/serve.fixture.ts';
import { TAG } from '../../testing/tag.fixture.ts';
import netplay from '../index.ts';

test('bots open a room of the mode that they are given, and refuse one that rooms lack', async () => {
  const plugins = { sim: [TAG, ...sim], server: [netplay] };
  const { url } = await serveRooms({ sim: plugins.sim });
  const bots = (...flags: string[]) =>
    runTestCommand(['bots', '--url', url, '--count', '1', '--seconds', '1', ...flags], plugins);
  expect(await bots('--mode', 'tag', '--json')).toMatchObject({ code: 0, json: { mode: 'tag', joined: 1 } });
  expect(await bots('--mode', 'practice')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('endless, mission, swarm, tag'),
  });
  expect(await bots('--mode', 'tag', '--code', 'CDF347')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('for a new room'),
  });
});

test('sixteen bots watch a room and take no slot, and one more is refused', async () => {
  const plugins = { sim: [TAG], server: [netplay] };
  const { url } = await serveRooms({ sim: plugins.sim });
  const ada = await enter(url, {}, plugins.sim);
  const bots = (...flags: string[]) => runTestCommand(['bots', '--url', url, '--watch', ...flags], plugins);
  const full = ada.until(() => ada.lobby.spectators === 16).then(() => ada.lobby.slots.map(({ holder }) => holder));
  expect(await bots('--code', ada.code, '--count', '17', '--seconds', '1', '--json')).toMatchObject({
    code: 0,
    json: { mode: 'tag', joined: 16, refused: [expect.stringContaining('16 spectators')] },
  });
  expect(await full).toEqual(['person', 'nobody', 'nobody', 'nobody']);
  expect(await bots()).toMatchObject({ code: 2, stderr: expect.stringContaining('--code') });
});
