import { roomReferee } from '@fourship/kit/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ask, enter, until } from '../testing/clients.fixture.ts';
import { serveRooms } from '../testing/serve.fixture.ts';
import { TAG } from '../testing/tag.fixture.ts';
import { obstacleOf, slownessOf } from '../view/room-news.ts';
import netplay from './index.ts';

test('a process with no time for a new room says that it is full, but lets back those who hold seats', async () => {
  vi.stubEnv('FOURSHIP_ROOMS_CPU_PERCENT', '4');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { url, metrics, request } = await serveRooms();
  const ada = await enter(url);
  ada.close();
  await until(async () => (await metrics()).includes('fourship_rooms 0'));
  await Promise.all([enter(url), enter(url)]);
  await expect(enter(url)).rejects.toThrow('The server is full.');
  expect((await enter(url, ada.connection.grant)).seat).toBe(ada.seat);
  expect((await request('/readyz')).status).toBe(200);
});

test('a pilot whose room has lost its place on a full process is told so, and gets back once there is space', async () => {
  vi.stubEnv('FOURSHIP_ROOMS_PER_PROCESS', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { url, metrics } = await serveRooms();
  const ada = await enter(url);
  const online = fetch;
  const offline = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((to, how) =>
      `${to}`.includes(`/${ada.code}/`) ? Promise.reject(new TypeError()) : online(to, how),
    );
  onTestFinished(() => offline.mockRestore());
  ada.connection.reconnect();
  await until(async () => (await metrics()).includes('fourship_rooms 0'));
  const bo = await enter(url);
  offline.mockRestore();
  await until(() => obstacleOf(ada)?.startsWith('The server is full.'));
  bo.leave();
  await until(() => obstacleOf(ada) === undefined);
  expect(ada.seated).toBe(1);
});

test('an overloaded process tells the heavy room alone, opens no other, and is not ready', async () => {
  // Each tick of a run takes 50 ms of this clock, which is three times what there is.
  let spent = 0;
  const dear = { id: 'dear', phase: 'settle', run: () => void (spent += 50) } as const;
  const sim = [{ ...TAG, systems: [...TAG.systems!, dear] }];
  const clocks = { now: () => performance.now() + spent, cpu: () => spent };
  let speed = 1;
  const timing = roomReferee.wrap((stock) => ({
    ...stock,
    watch: (_run, room) => ({ frame: () => void (speed = room.speed()), saving: () => undefined }),
  }));
  const { url, metrics, request } = await serveRooms({
    sim,
    clocks,
    server: [netplay, { id: 'timing', provides: [timing] }],
  });
  const [heavy, light] = [await enter(url, {}, [TAG]), await enter(url, {}, [TAG])];
  heavy.start();
  await vi.waitFor(async () => {
    expect([slownessOf(heavy.lobby), slownessOf(light.lobby)]).toEqual([
      expect.stringContaining('overloaded'),
      undefined,
    ]);
    expect(Math.max(heavy.mirror!.speed, speed)).toBeLessThan(1);
    expect(await (await request('/readyz')).json()).toMatchObject({ status: 503, reasons: ['overloaded'] });
    expect(await metrics()).toMatch(/^fourship_room_ticks_dropped_total [1-9]/m);
    await expect(enter(url, {}, [TAG])).rejects.toMatchObject({ reason: 'server-full' });
  }, 60_000);
});

test('a process is not ready while it is drained, or while its rooms cannot be saved', async () => {
  const { url, request, signed, query } = await serveRooms();
  const reasons = async () => (await (await request('/readyz')).json()).reasons;
  const ada = await enter(url);
  expect(await (await signed('/api/drain/process', { method: 'PUT' })).json()).toEqual({ draining: true, rooms: 1 });
  expect([await reasons(), (await ask(url)).reason]).toEqual([['draining'], 'draining']);
  await signed('/api/drain/process', { method: 'DELETE' });
  expect(await reasons()).toBeUndefined();
  await query("create trigger broken before update on netplay_rooms begin select raise(abort, 'no'); end");
  await ask(url, ada.code);
  expect(await reasons()).toEqual(['store']);
});
