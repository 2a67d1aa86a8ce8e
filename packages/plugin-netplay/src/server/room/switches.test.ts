import { tunableSource } from '@fourship/core/sim';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { modesOf } from '../../protocol/modes.ts';
import { enter, until } from '../../testing/clients.fixture.ts';
import { createTestRoom } from '../../testing/room.fixture.ts';
import { serveRooms } from '../../testing/serve.fixture.ts';
import netplay from '../index.ts';

test('a run in flight outlives its mode, and the room plays another until it is back', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  const { run } = scene;
  scene.published.values = { 'Switch.mode.endless': 0, 'Switch.plugin.coop-tether': 0 };
  scene.tick(30);
  expect([scene.run === run, scene.faults, scene.resyncs]).toEqual([true, [], []]);
  expect(scene.room.lobby()).toMatchObject({ flying: true, mode: 'mission' });

  scene.start(ada);
  expect(ada.mirror?.run.setup.scenario).toBe('mission');
  expect(ada.mirror?.run.revision('coop-tether')).toBe(0);
  scene.published.values = {};
  expect(scene.room.lobby().mode).toBe('endless');
});

test("a room flies its host's sector, and another for as long as that one is switched off", () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  ada.send({ type: 'mode', choice: { mode: 'endless', options: { sector: 'belt' } } });
  scene.start(ada);
  scene.tick(70);
  expect([ada.mirror?.run.setup.options.sector, ada.mirror!.hashesMatched > 0, scene.resyncs]).toEqual([
    'belt',
    true,
    [],
  ]);
  scene.published.values = { 'Switch.sectors.sectors.belt': 0 };
  expect(scene.room.lobby().options.sector).toBe('open');
  scene.published.values = {};
  expect(scene.room.lobby().options.sector).toBe('belt');
});

test('with no mode left, a restart leaves the run as it is', () => {
  const scene = createTestRoom();
  const ada = scene.join('Ada');
  scene.start(ada);
  scene.published.values = Object.fromEntries(scene.room.next.modes.map(({ id }) => [`Switch.mode.${id}`, 0]));
  ada.send({ type: 'start', after: 1 });
  scene.tick(90);
  expect(scene.room.lobby()).toMatchObject({ flying: true, run: 1, trouble: 'none' });
});

test('players are told of the switches, and with no mode left no room opens', async () => {
  let values = {};
  const source = { current: () => ({ revision: 1, values }), onChange: () => () => undefined };
  const { url } = await serveRooms({
    server: [netplay, { id: 'live', provides: [tunableSource.provide(() => source)] }],
  });
  const ada = await enter(url);
  values = Object.fromEntries(modesOf(sim).map(({ id }) => [`Switch.mode.${id}`, 0]));
  await until(() => ada.lobby.switches?.['Switch.mode.endless'] === 0);
  await expect(enter(url)).rejects.toMatchObject({ reason: 'switched-off' });
});
