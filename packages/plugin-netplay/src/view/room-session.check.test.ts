import { summarise, type JsonObject } from '@fourship/core/sim';
import { outfitters } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import sim from 'virtual:fourship/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { enter, until } from '../testing/clients.fixture.ts';
import { startLinkProxy } from '../testing/link-proxy.fixture.ts';
import { partyOf } from '../testing/room.fixture.ts';
import { serveRooms } from '../testing/serve.fixture.ts';
import { heldToken } from './held-seat.ts';
import launch from './launch.ts';
import type { OnlineMenuParams } from './online-menu.tsx';
import type { RoomSession } from './room-session.ts';

/** The page's address and history entry, which Node lacks. */
function stubAddress() {
  const location = { href: 'http://localhost/' };
  const history = {
    state: null as unknown,
    replaceState(state: unknown, _: string, address?: URL) {
      history.state = state;
      if (address) location.href = address.href;
    },
  };
  vi.stubGlobal('location', location).stubGlobal('history', history);
  onTestFinished(() => void vi.unstubAllGlobals());
}

/** A game in a real room's lobby, on a link that can be cut. It is the host, or else Ada is. */
async function openRoom(role: 'host' | 'guest' | 'spectator') {
  stubAddress();
  const server = await serveRooms();
  const proxy = await startLinkProxy(server.port);
  onTestFinished(proxy.stop);
  const shop = { outfit: { hull: 'kestrel' } as JsonObject };
  const game = await startTestGame({ sim, server: `${proxy.url}/`, provides: [outfitters.fill(() => shop.outfit)] });
  const top = () => game.shell.screens.at(-1);
  const first = role !== 'host' ? await enter(server.url) : undefined;
  launch(game.host, new URLSearchParams());
  await (top()!.params as OnlineMenuParams).enter!(first?.code, role === 'spectator');
  const session = top()!.params as RoomSession;
  onTestFinished(() => session.leave());
  const ada = first ?? (await enter(server.url, { code: session.client.code }));
  async function whileCutOff(act: () => unknown) {
    proxy.state.blocked = true;
    proxy.cut();
    await until(() => session.client.connection.status === 'reconnecting');
    await act();
    proxy.state.blocked = false;
  }
  const names = () => ada.lobby.slots.map(({ holder, name }) => name || holder).join(' ');
  return { ...game, url: server.url, shop, session, ada, top, whileCutOff, names };
}

test('backing out of a lobby asks first, and whatever then takes the screen gives the seat up', async () => {
  const { shell, session, top, names } = await openRoom('guest');
  top()!.options!.onBack!();
  expect(shell.question).toMatchObject({
    title: 'Leave the room?',
    detail: expect.stringContaining(session.client.code),
  });
  shell.answer(false);
  await until(() => names() === 'Ada person nobody nobody');
  expect([top()!.screen.id, location.href]).toEqual(['lobby', expect.stringContaining('room=')]);

  shell.quit();
  await until(() => names() === 'Ada nobody nobody nobody');
  expect([await shell.mayLeave(), location.href]).toEqual([true, 'http://localhost/']);
});

test("the host's Restart asks first, and a run keeps one id however often its link drops", async () => {
  const { shell, session, ada, whileCutOff } = await openRoom('host');
  await session.start();
  await until(() => shell.driver);
  const { run, runId } = shell.driver!;
  const declined = session.start();
  shell.answer(false);
  await declined;
  await whileCutOff(() => undefined);
  await until(() => shell.driver!.run !== run);
  expect([ada.lobby.run, shell.driver!.runId, shell.driver!.nameOf!(1)]).toEqual([1, runId, 'Ada']);

  void session.start();
  shell.answer(true);
  await until(() => shell.driver!.runId !== runId);
});

test("what a guest buys between runs is flown in the next, in place of the lobby's hull", async () => {
  const { shop, session, ada } = await openRoom('guest');
  session.party.chooseHull(0, 'bastion');
  await until(() => ada.lobby.slots[1].hull === 'bastion');
  shop.outfit = { hull: 'wisp', bonuses: { health: 10 } };
  await until(() => ada.lobby.slots[1].hull === 'wisp');
  ada.start();
  await until(() => ada.mirror);
  expect(ada.mirror!.run.setup.crew[1].loadout).toEqual(shop.outfit);
});

test("the host's last purchase is flown, however soon they start", async () => {
  const { shop, session, ada } = await openRoom('host');
  shop.outfit = { hull: 'wisp' };
  await session.start();
  await until(() => ada.mirror);
  expect(summarise(ada.mirror!.run).pilots[0].hull).toBe('wisp');
});

test('a name reaches the room when it was changed while reconnecting, or after a second pad was refused', async () => {
  const { url, shell, controls, session, ada, whileCutOff, names } = await openRoom('guest');
  await whileCutOff(() => {
    session.party.rename(0, 'Bo');
    session.setReady(true);
  });
  await enter(url, { code: ada.code, party: partyOf('Cy', 'Di') });
  await until(() => names() === 'Ada Bo Cy Di');

  controls.seat(['keyboard', 'pad']);
  await until(() => controls.players.length === 1);
  expect(shell.notices).toEqual(['The room is too full for 2 pilots: it has space for 1.']);
  session.party.rename(0, 'Bob');
  await until(() => names() === 'Ada Bob Cy Di');
});

test('a player whose seat was freed while they were away gets a new one, or keeps the code if the room is full', async () => {
  const { url, shell, session, ada, top, whileCutOff, names } = await openRoom('guest');
  const { client } = session;
  const freeSeat = async () => {
    ada.send({ type: 'remove', seat: client.seat, mayReturn: true });
    await until(() => ada.lobby.slots[1].holder === 'nobody');
  };
  session.party.rename(0, 'Bo');
  await until(() => names() === 'Ada Bo nobody nobody');
  await whileCutOff(freeSeat);
  await until(() => names() === 'Ada Bo nobody nobody' && client.connection.status === 'connected');
  expect([top()!.screen.id, heldToken(ada.code)]).toEqual(['lobby', client.connection.grant.token]);
  expect(shell.notices).toEqual([expect.stringContaining('you have a new seat')]);

  await whileCutOff(async () => {
    await freeSeat();
    await enter(url, { code: ada.code, party: partyOf('Cy', 'Di', 'Ed') });
  });
  await until(() => top()?.screen.id === 'online');
  expect(top()!.params).toMatchObject({ code: ada.code, problem: expect.stringContaining('The room is full') });
});

test('a pad that joins mid-run gets a ship of its own, and the run stays the same run', async () => {
  const { shell, controls, ada, names } = await openRoom('guest');
  ada.start();
  await until(() => shell.driver && controls.joinable);
  const { driver } = shell;
  controls.seat(['keyboard', 'pad']);
  await until(() => names() === 'Ada person person nobody' && shell.driver!.localPilots.length === 2);
  expect([shell.driver === driver, controls.deviceOf(1), controls.deviceOf(2)]).toEqual([true, 'keyboard', 'pad']);
});

test("a spectator's run is not observed, until they take a seat", async () => {
  const { shell, session, ada, top } = await openRoom('spectator');
  ada.start();
  await until(() => shell.driver);
  expect([shell.options!.observed, shell.driver!.earns, shell.driver!.localPilots]).toEqual([false, undefined, [0]]);
  expect([top()!.screen.id, location.href]).toEqual(['spectating', expect.stringContaining('watch=1')]);
  session.offers.takeSeat();
  await until(() => shell.driver!.isHuman(1) && !location.href.includes('watch'));
  expect([shell.options!.observed, shell.driver!.earns, top()]).toEqual([true, true, undefined]);
});
