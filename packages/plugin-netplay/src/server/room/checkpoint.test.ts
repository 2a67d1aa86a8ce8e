import { defineNumbers, definePlugin, FourshipError } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTable, input, partyOf } from '../../testing/table.fixture.ts';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint.ts';
import { Flight } from './flight.ts';

test('a room goes on from its checkpoint with the same run, seats and bots', () => {
  const table = createTable();
  const ada = table.join(partyOf('Ada', 'Bo'));
  ada.send({ type: 'bot', slot: 3, wanted: true });
  table.start(ada);
  ada.inputs[0] = input({ moveX: 90, aimY: 127 });
  table.tick(200);

  const resumed = createTable({ saved: decodeCheckpoint(encodeCheckpoint(table.room.save())) });
  expect(resumed.run.hash()).toBe(table.run.hash());
  const back = resumed.connect(resumed.room.readmit('Ada'));
  resumed.tick(70);
  expect(resumed.room.lobby()).toEqual(table.room.lobby());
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
const SAMPLE = new URL('../../../samples/checkpoint-1.bin', import.meta.url);

test('a checkpoint of format 1 still opens whole', () => {
  const { flight, ...rest } = decodeCheckpoint(readFileSync(SAMPLE));
  const zoe = { slot: 0, name: 'Zoë', loadout: { hull: 'wisp' } };
  const bo = { slot: 1, name: 'Bo', loadout: {} };
  expect(rest).toEqual({
    runs: 2,
    difficulty: 'hard',
    seating: {
      seats: [
        { id: 1, tokenHash: 'hash', pilots: [zoe], ready: true, arrived: true, awayTicks: 0, left: false },
        { id: 2, tokenHash: 'other', pilots: [bo], ready: false, arrived: true, awayTicks: 40, left: true },
      ],
      lastSeat: 2,
      bots: [false, false, false, true],
    },
  });
  const { run, keys } = Flight.resume([sample], flight!);
  expect([run.setup.seed, run.tick, run.state(count).ticks, keys]).toEqual([7, 90, 90, ['1/0', '', '', '']]);
});

test('a checkpoint that is cut short anywhere is refused with a sentence', () => {
  const whole = readFileSync(SAMPLE);
  for (let length = 0; length < whole.length; length++) {
    const open = () => Flight.resume([sample], decodeCheckpoint(whole.subarray(0, length)).flight!);
    expect(open, `${length} bytes`).toThrow(FourshipError);
  }
});
