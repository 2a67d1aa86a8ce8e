import { formatHash, tunablesOf, type SimPlugin } from '@fourship/core/sim';
import { enemyKinds } from '@fourship/plugin-survival/contract';
import { readdirSync, readFileSync } from 'node:fs';
import plugins from 'virtual:fourship/sim';
import { expect, onTestFinished, test } from 'vitest';
import { play, record } from '../sim/flights.fixture.ts';
import { createIndexer } from '../sim/playback/indexer.ts';
import { createPlayhead } from '../sim/playback/playhead.ts';
import { ReplayIndex } from '../sim/playback/replay-index.ts';
import { readReplay } from '../sim/read-replay.ts';
import { FLIGHTS } from './golden-flights.fixture.ts';
import { factsOf, goldenFile, readLedger, SAMPLES } from './golden.fixture.ts';

const ADVICE =
  "The rules no longer play a stored replay as it was recorded. Raise the plugin's revision and branch on it: see docs/compatibility.md";

const ledger = readLedger();

/** Changes these tunables' defaults for one test. In place, because the rules hold these very objects. */
function changeDefaults(keys: readonly string[]) {
  for (const declared of tunablesOf(plugins).filter(({ key }) => keys.includes(key))) {
    const before = declared.default;
    onTestFinished(() => void Object.assign(declared, { default: before }));
    Object.assign(declared, { default: before === declared.min ? declared.max : declared.min });
  }
}

test.each(Object.keys(ledger))(
  'the golden replay %s opens whole and verifies, whatever the defaults are now',
  (name) => {
    const file = readFileSync(goldenFile(name));
    changeDefaults(Object.keys(readReplay(plugins, file, name).setup.tunables));
    const { replay, run, mismatch } = play(file, plugins);
    expect(mismatch?.message, ADVICE).toBeUndefined();
    expect(replay).toMatchObject({ cutShort: false, end: { tick: run.tick }, outcome: run.outcome });
    expect(replay.fingerprintAt(run.tick)?.hash).toBe(run.hash());
    expect(factsOf(replay, run)).toMatchObject(ledger[name]);
  },
);

test('the ledger lists every golden replay and every flight', () => {
  const names = Object.keys(ledger).sort();
  const files = readdirSync(SAMPLES).flatMap((file) => /^golden-(.+)\.fsreplay$/.exec(file)?.[1] ?? []);
  expect([files.sort(), Object.keys(FLIGHTS).sort()]).toEqual([names, names]);
});

test('seeking back and forth in the real game comes to the recorded hashes', () => {
  const replay = readReplay(plugins, readFileSync(goldenFile('two-pilots')), 'The file');
  const index = new ReplayIndex(replay);
  const playhead = createPlayhead(plugins, replay, index);
  const { run } = playhead;
  index.hear(createIndexer(plugins, replay)(() => false));
  for (const back of [0, 1700, 400, 2000]) {
    playhead.seek(replay.end.time - back);
    while (!replay.fingerprintAt(run.tick) && !playhead.ended()) playhead.advance((frame) => run.step(frame));
    expect(run.hash()).toBe(replay.fingerprintAt(run.tick)?.hash);
  }
});

const flight = { ticks: 900, crew: [{}, {}] };

function expectOldRunKept(old: ReturnType<typeof record>, changed: readonly SimPlugin[]) {
  expect(formatHash(record({ ...flight, plugins: changed }).run.hash())).not.toBe(formatHash(old.run.hash()));
  expect(play(old.file, changed)).toMatchObject({ mismatch: undefined, hash: old.run.hash() });
}

test('a recording of the real game verifies after the defaults have changed', () => {
  const old = record({ ...flight, plugins });
  changeDefaults(['Pilot.SPEED', 'Enemy.HEALTH']);
  expectOldRunKept(old, plugins);
});

test('a recording of the real game verifies after a content table has changed', () => {
  const tougher = plugins.map((plugin) => ({
    ...plugin,
    provides: plugin.provides?.map((given) =>
      given.kind === 'slot' && given.key === enemyKinds.key
        ? { ...given, values: (given.values as { hp: number }[]).map((row) => ({ ...row, hp: row.hp + 7 })) }
        : given,
    ),
  }));
  expectOldRunKept(record({ ...flight, plugins }), tougher);
});
