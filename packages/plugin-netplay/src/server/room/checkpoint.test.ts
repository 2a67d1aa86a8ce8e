import { defineNumbers, definePlugin, FourshipError } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { createTestRoom, input, partyOf } from '../../testing/room.fixture.ts';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint.ts';
import { RoomRun } from './room-run.ts';

test('a room goes on from its checkpoint with the same run, seats and bots', () => {
  const scene = createTestRoom();
  const ada = scene.join(partyOf('Ada', 'Bo'));
  ada.send({ type: 'bot', slot: 3, wanted: true });
  scene.start(ada);
  ada.inputs[0] = input({ moveX: 90, aimY: 127 });
  scene.tick(200);

  const resumed = createTestRoom({ saved: decodeCheckpoint(encodeCheckpoint(scene.room.save())) });
  expect(resumed.run.hash()).toBe(scene.run.hash());
  const back = resumed.connect(resumed.room.attendance.readmit('Ada'));
  resumed.tick(70);
  expect(resumed.room.lobby()).toEqual(scene.room.lobby());
  expect(back.frames.flatMap(({ commands }) => commands.map(({ type }) => type))).not.toContain('core.join');
  expect(back.mirror!.hashesMatched).toBeGreaterThan(0);
});

// The sample's run is of this plugin, so that it tests the format and not the game's rules.
const count = defineNumbers('sample.count', { ticks: 0 });
const sample = definePlugin({
  id: 'sample',
  revision: 1,
  state: [count],
  scenarios: [{ id: 'counting', label: 'Counting' }],
  systems: [{ id: 'count', phase: 'settle', run: ({ state }) => void state(count).ticks++ }],
});
const readSample = (version: number | string) =>
  readFileSync(new URL(`../../../samples/checkpoint-${version}.bin`, import.meta.url));

test.each([
  [1, { mode: 'endless', options: { difficulty: 'hard' } }],
  [2, { mode: 'counting', options: { pace: 'fast', rocks: 3 } }],
])('a checkpoint of format %i opens whole', (version, choice) => {
  const { run: saved, ...rest } = decodeCheckpoint(readSample(version));
  const zoe = { slot: 0, name: 'Zoë', loadout: { hull: 'wisp' } };
  const bo = { slot: 1, name: 'Bo', loadout: {} };
  expect(rest).toEqual({
    runs: 2,
    choice,
    seating: {
      seats: [
        { id: 1, tokenHash: 'hash', pilots: [zoe], ready: true, arrived: true, awayTicks: 0, left: false },
        { id: 2, tokenHash: 'other', pilots: [bo], ready: false, arrived: true, awayTicks: 40, left: true },
      ],
      lastSeat: 2,
      bots: [false, false, false, true],
    },
  });
  const { run, keys, names } = RoomRun.resume([sample], saved!);
  expect([run.setup.seed, run.tick, run.state(count).ticks]).toEqual([7, 90, 90]);
  expect({ keys, names }).toEqual({ keys: ['1/0', '', '', ''], names: ['Zoë', '', '', ''] });
});

test('a checkpoint of format 2 that names a snapshot opens with the frames since', () => {
  const resumed = RoomRun.resume([sample], decodeCheckpoint(readSample('2-frames'), readSample('2-snapshot')).run!);
  while (resumed.backlog.length > 0) resumed.catchUp();
  expect([resumed.run.state(count).ticks, resumed.run.input(0).moveX, resumed.names[0]]).toEqual([120, 29, 'Zoë']);
});

test.each([1, 2])('a checkpoint of format %i that is cut short anywhere is refused with a sentence', (version) => {
  const whole = readSample(version);
  for (let length = 0; length < whole.length; length++) {
    const open = () => RoomRun.resume([sample], decodeCheckpoint(whole.subarray(0, length)).run!);
    expect(open, `${length} bytes`).toThrow(FourshipError);
  }
});

test('a run from a newer revision of a plugin is left for the release that can fly it', () => {
  const newer = createTestRoom({ plugins: sim.map((plugin) => ({ ...plugin, revision: plugin.revision + 1 })) });
  newer.start(newer.join('Ada'));
  expect(() => createTestRoom({ saved: newer.room.save() })).toThrow('update the game');
});
