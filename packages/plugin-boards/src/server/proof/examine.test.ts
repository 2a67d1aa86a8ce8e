import {
  createSetup,
  joinCommand,
  leaveCommand,
  parkCommand,
  tuneCommand,
  type Frame,
  type Run,
  type SentCommand,
  type SetupRequest,
} from '@fourship/core/sim';
import { pickCommand, summonCommand, switchHullCommand } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { commandHost, files, record, scoreOf, sim } from '../../testing/boards.fixture.ts';
import { examine } from './examine.ts';
import { limitCost } from './limit-cost.ts';

const setupWith = (request: Partial<SetupRequest> = {}) =>
  createSetup(sim, { seed: 7, scenario: 'mission', crew: [], data: { pinned: { board: 'test' } }, ...request });
const setup = setupWith();
const honest = record(setup);

const find = (run: Uint8Array, fromOperator = false, checkCost = () => {}) =>
  examine(commandHost, { setup, run, fromOperator }, checkCost);
async function proofOf(run: Uint8Array, fromOperator = false) {
  const finding = await find(run, fromOperator);
  if ('proof' in finding) return finding.proof;
  throw new Error(JSON.stringify(finding));
}
const sending = (command: SentCommand) => ({
  edit: (frame: Frame, run: Run) => (run.tick === 10 ? { ...frame, commands: [command] } : frame),
});

test('an honest run is scored by flying it, and comes with its build', async () => {
  const { score, pilots, facts } = await proofOf(honest);
  expect([score, score > 10_000, pilots]).toEqual([scoreOf(honest), true, 1]);
  expect(facts).toMatchObject({
    time: files.open(honest, 'It').ticks,
    won: true,
    bots: false,
    room: false,
    builds: [{ slot: 0, level: 1 }],
  });
  expect(facts.builds[0].weapons).toEqual([{ name: expect.any(String), level: 1 }]);
});

test.each<[string, () => Uint8Array, object]>([
  ['another seed', () => record(setupWith({ seed: 8 })), { code: 'other-seed', values: { seed: '8', wanted: '7' } }],
  [
    'a changed tunable',
    () => record(setupWith({ tunables: { 'Pilot.DAMAGE_TAKEN': 0 } })),
    { code: 'changed-value', values: { key: 'Pilot.DAMAGE_TAKEN' } },
  ],
  [
    'a changed number in a row',
    () => record(setupWith({ tunables: { 'survival.weapons.rail.levels.0.damage': 99 } })),
    { code: 'changed-value', values: { key: 'survival.weapons.rail.levels.0.damage' } },
  ],
  [
    'an easier option',
    () => record(setupWith({ options: { difficulty: 'easy' } })),
    { code: 'changed-value', values: { key: 'options.difficulty' } },
  ],
  [
    'a changed rule',
    () => record(setupWith({ data: { ...setup.data, survival: { losable: false } } })),
    { code: 'changed-value', values: { key: 'data.survival' } },
  ],
  [
    'a screen for each pilot, which frees them of their tether',
    () => record(setup, { crew: [{}, { screen: 1 }] }),
    { code: 'changed-value', values: { key: 'crew' } },
  ],
  ['a loadout', () => record(setup, { crew: [{ loadout: { firstWeapon: 'rail' } }] }), { code: 'loadout' }],
  [
    'a tuning command',
    () => record(setup, sending(tuneCommand.create({ 'Pilot.DAMAGE_TAKEN': 0 }))),
    { code: 'tuned' },
  ],
  [
    'a summoning command',
    () => record(setup, sending(summonCommand.create({ what: 'card' }, 0))),
    { code: 'summoned' },
  ],
  ['a joiner', () => record(setup, sending(joinCommand.create({}))), { code: 'crew-changed' }],
  [
    'a leaver',
    () => record(setup, { crew: [{}, {}], ...sending(leaveCommand.create({ slot: 1 })) }),
    { code: 'crew-changed' },
  ],
  [
    'a parked ship',
    () => record(setup, { stopAt: 20, ...sending(parkCommand.create({ slot: 0, parked: true })) }),
    { code: 'crew-changed' },
  ],
  ['another hull', () => record(setup, sending(switchHullCommand.create({ hull: 'x' }, 0))), { code: 'crew-changed' }],
  ['a start from a snapshot', () => record(setup, { unrecorded: 100 }), { code: 'snapshot' }],
  ['a bot', () => record(setup, { crew: [{}, { bot: true }] }), { code: 'bots' }],
  ['no ending', () => record(setup, { stopAt: 100 }), { code: 'unfinished' }],
  [
    'a ship that was moved by no frame',
    () => record(setup, { edit: (frame, run) => (run.tick === 70 && (run.pilots.slots[0].x += 5), frame) }),
    { code: 'mismatch', values: { time: '0:02' } },
  ],
  ['its end cut off', () => honest.subarray(0, -5), { code: 'cut-short' }],
  [
    'a changed byte',
    () => honest.map((byte, at) => (at === 200 ? byte ^ 1 : byte)),
    { code: 'unreadable', values: { cause: 'It is damaged: a chunk fails its checksum.' } },
  ],
  ['no bytes', () => new Uint8Array(), { code: 'unreadable' }],
])('a run with %s is refused, with the cause', async (_, make, refusal) => {
  expect(await find(make())).toMatchObject(refusal);
});

test("an operator's run may have bots, and is marked", async () => {
  expect((await proofOf(record(setup, { crew: [{ bot: true }] }), true)).facts.bots).toBe(true);
});

test('a flight keeps its mark and loses its text, however it is wrapped', async () => {
  const padding = pickCommand.create({ card: 0, serial: 12345 }, 0);
  const wrapped = record(
    { ...setup, origin: { revision: 9 } },
    {
      crew: [{ name: 'Unfiltered', loadout: {} }],
      edit: (frame) => ({ inputs: [frame.inputs[0], frame.inputs[0]], commands: [padding] }),
    },
  );
  const [plain, again] = [await proofOf(honest), await proofOf(wrapped)];
  expect(again.flightMark).toBe(plain.flightMark);
  expect((await proofOf(record(setup, { course: 2 }))).flightMark).not.toBe(plain.flightMark);

  const kept = files.open(again.file, 'It');
  const playback = kept.play();
  expect([kept.setup.crew, playback.step()?.commands]).toEqual([[{}], []]);
  while (playback.step());
  expect([playback.mismatch, playback.run.outcome]).toEqual([undefined, 'won']);
});

test.each([
  ['time', { cpuSeconds: 0, megabytes: Infinity }],
  ['memory', { cpuSeconds: Infinity, megabytes: 1 }],
])('a run that takes more %s than is allowed is refused', async (_, limits) => {
  expect(await find(honest, false, limitCost(limits))).toMatchObject({ code: 'too-costly' });
});
