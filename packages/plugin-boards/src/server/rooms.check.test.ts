import { database } from '@fourship/core/server';
import { createRun, createSetup, joinCommand, NEUTRAL_INPUT, type Run } from '@fourship/core/sim';
import { hashRoomSecret, roomReferee } from '@fourship/kit/server';
import { expect, test } from 'vitest';
import netplay from '../../../plugin-netplay/src/server/index.ts';
import { enter } from '../../../plugin-netplay/src/testing/clients.fixture.ts';
import { pinOf } from '../shared/pin.ts';
import { files, serveBoards, sim, until } from '../testing/boards.fixture.ts';
import { openStore } from './store/tables.ts';

type Server = Awaited<ReturnType<typeof serveBoards>>;

const keyOf = (owner: number) => `the-room-key-of-${owner}`;

function enterFromRoom({ post, verdictOf }: Server, { setup }: Run, owner = 1, board = pinOf(setup)!.board) {
  return verdictOf(
    until(async () => {
      const answer = await post(`boards/${board}/room-runs/${pinOf(setup)!.roomRun}?name=Crew`, owner, {
        key: keyOf(owner),
      });
      return answer.status !== 409 && answer;
    }),
  );
}

test('a room flies its board untouched by a publish, and only the crew enter its run, once, and marked', async () => {
  const server = await serveBoards({ server: [netplay] });
  const host = await enter(
    server.url,
    { party: [{ name: 'Ada', loadout: { firstWeapon: 'rail' } }], browser: keyOf(1) },
    sim,
  );
  const guest = await enter(server.url, { code: host.code, browser: keyOf(2) }, sim);
  await enter(server.url, { code: host.code, browser: keyOf(3), party: [] }, sim);
  server.live.values = { 'Pilot.DAMAGE_TAKEN': 0.5 };
  server.live.revision++;
  host.send({
    type: 'mode',
    choice: { mode: 'mission', options: { board: 'all-time', sector: 'belt', difficulty: 'easy' } },
  });
  host.send({ type: 'start', after: 0 });
  await until(() => [host, guest].every(({ mirror }) => mirror?.run.outcome === 'won'));
  const { run } = host.mirror!;
  expect(run.setup).toMatchObject({ ...(await server.setupOf('sector-belt')), data: {}, crew: [{}, {}] });
  expect((await server.page('pilots=2', 1, 'sector-belt')).total).toBe(0);

  for (const outsider of [3, 4]) expect(await enterFromRoom(server, run, outsider)).toMatchObject({ code: 'not-crew' });
  expect(await enterFromRoom(server, run, 1, 'daily')).toMatchObject({ code: 'room-run-lost' });
  expect(await enterFromRoom(server, run)).toMatchObject({ state: 'accepted', rank: 1, pilots: 2 });
  expect(await enterFromRoom(server, run, 2)).toMatchObject({ code: 'duplicate' });
  const [row] = (await server.page('pilots=2', 1, 'sector-belt')).top;
  expect(row).toMatchObject({ name: 'Crew', room: true, bots: false });

  const file = new Uint8Array(await (await server.request(`/api/board-rows/${row.id}/replay`)).arrayBuffer());
  const playback = files.open(file, 'It').play();
  while (playback.step());
  expect([playback.run.hash(), pinOf(playback.run.setup)]).toEqual([run.hash(), { board: 'sector-belt' }]);
  expect(await server.enter(file, { board: 'sector-belt', owner: 3 })).toMatchObject({ code: 'changed-value' });
});

/** Flies a run as a room would, up to a tick, and says that the room is being saved. */
function flyInRoom(
  { host }: Server,
  run: Run,
  to: number,
  moveX: number,
  { commands = [] as ReturnType<typeof joinCommand.create>[], speed = 1 } = {},
) {
  const watch = host.get(roomReferee).watch(run, { speed: () => speed, crewKeys: () => [hashRoomSecret(keyOf(1))] })!;
  while (run.tick < to && run.outcome === 'running') {
    const frame = { inputs: [{ ...NEUTRAL_INPUT, moveX }], commands: commands.splice(0) };
    run.step(frame);
    watch.frame(frame);
  }
  watch.saving();
  return run;
}

function startInRoom({ host }: Server, crew = [{ bot: false }]) {
  return createRun(
    sim,
    host.get(roomReferee).setUp(createSetup(sim, { seed: 1, scenario: 'mission', crew, options: { board: 'weekly' } })),
  );
}

test('a run that goes on from an earlier checkpoint after a restart can be entered, and one with a hole cannot', async () => {
  const first = await serveBoards();
  const [rewound, holed] = [startInRoom(first), startInRoom(first)];
  flyInRoom(first, rewound, 60, 50);
  const later = rewound.snapshot();
  flyInRoom(first, rewound, 150, -50);
  flyInRoom(first, holed, 30, 50);
  await first.stop();

  const next = await serveBoards({ data: first.data });
  expect(await enterFromRoom(next, flyInRoom(next, createRun(sim, rewound.setup, later), 999, 90))).toMatchObject({
    state: 'accepted',
  });
  expect(await enterFromRoom(next, flyInRoom(next, createRun(sim, holed.setup, later), 999, 70))).toMatchObject({
    code: 'room-run-lost',
  });
});

test("a room's run with a bot or a late joiner is refused", async () => {
  const server = await serveBoards();
  const runs = [
    flyInRoom(server, startInRoom(server, [{ bot: false }, { bot: true }]), 999, 1),
    flyInRoom(server, startInRoom(server), 999, 1, { commands: [joinCommand.create({})] }),
  ];
  const kept = openStore(server.host.get(database)).db.selectFrom('boards_room_runs').select('id');
  await until(async () => (await kept.execute()).length === 2);
  expect([await enterFromRoom(server, runs[0]), await enterFromRoom(server, runs[1])]).toMatchObject([
    { code: 'bots' },
    { code: 'crew-changed' },
  ]);
});

test('a room that overload has cost over ten seconds stays off, across a restart too, and a moment’s delay does not', async () => {
  const first = await serveBoards();
  const slow = flyInRoom(first, startInRoom(first), 100, 50, { speed: 0.2 });
  await first.stop();
  const next = await serveBoards({ data: first.data });
  flyInRoom(next, slow, 999, 50, { speed: 0.3 });
  const delayed = flyInRoom(next, startInRoom(next), 999, 50, { speed: 0.3 });
  const kept = openStore(next.host.get(database)).db.selectFrom('boards_room_runs').select('id');
  await until(async () => (await kept.execute()).length === 2);
  expect([await enterFromRoom(next, slow), await enterFromRoom(next, delayed)]).toMatchObject([
    { code: 'room-slowed' },
    { state: 'accepted' },
  ]);
});
