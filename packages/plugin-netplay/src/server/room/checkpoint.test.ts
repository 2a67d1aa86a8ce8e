import { createSetup, defineNumbers, definePlugin, EMPTY_FRAME, tunableSource } from '@fourship/core/sim';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTable, input, partyOf } from '../../testing/table.fixture.ts';
import { decodeCheckpoint, encodeCheckpoint } from './checkpoint.ts';
import { Flight } from './flight.ts';
import { addSeat, emptySeating } from './seating.ts';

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

function makeSample() {
  const seating = emptySeating();
  addSeat(seating, 'hash', partyOf('Zoë'));
  const crew = [{ key: '1/0', member: { slot: 0 }, parked: false }, undefined, undefined, undefined];
  const flight = Flight.start([sample], createSetup([sample], { seed: 7, scenario: 'counting' }), crew);
  for (let tick = 0; tick < 90; tick++) flight.step(crew, EMPTY_FRAME, tunableSource.fallback!);
  return encodeCheckpoint({ seating, runs: 2, difficulty: 'hard', flight: flight.save() });
}

test('a checkpoint of format 1 still opens whole', () => {
  if (process.env.REMAKE_SAMPLES) writeFileSync(SAMPLE, makeSample());
  const { flight, ...rest } = decodeCheckpoint(readFileSync(SAMPLE));
  expect(rest).toMatchObject({
    runs: 2,
    difficulty: 'hard',
    seating: { seats: [{ pilots: [{ slot: 0, name: 'Zoë' }] }] },
  });
  const { run } = Flight.resume([sample], flight!);
  expect([run.setup.seed, run.tick, run.state(count).ticks]).toEqual([7, 90, 90]);
});
