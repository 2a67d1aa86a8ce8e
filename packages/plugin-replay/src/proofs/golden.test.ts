import { formatHash, tunablesOf, type SimPlugin } from '@fourship/core/sim';
import { enemyKinds } from '@fourship/plugin-survival/contract';
import { readFileSync } from 'node:fs';
import plugins from 'virtual:fourship/sim';
import { expect, onTestFinished, test } from 'vitest';
import { play, record } from '../sim/flights.fixture.ts';
import { createIndexer } from '../sim/playback/indexer.ts';
import { createPlayhead } from '../sim/playback/playhead.ts';
import { readReplay } from '../sim/read-replay.ts';
import { GOLDEN, goldenFile } from './golden.fixture.ts';

const ADVICE =
  "The rules no longer play a stored replay as it was recorded. Raise the plugin's revision and branch on it: see docs/replays.md";

test.each(GOLDEN)('the golden replay $name opens whole and verifies', ({ name, pilots }) => {
  const { replay, run, mismatch } = play(readFileSync(goldenFile(name)), plugins);
  expect(mismatch?.message, ADVICE).toBeUndefined();
  expect(replay).toMatchObject({ cutShort: false, pilots, end: { tick: run.tick } });
  expect(replay.fingerprintAt(run.tick)?.hash).toBe(run.hash());
});

test('seeking back and forth in the real game comes to the recorded hashes', () => {
  const replay = readReplay(plugins, readFileSync(goldenFile('two-pilots')), 'The file');
  const indexer = createIndexer(plugins, replay);
  const playhead = createPlayhead(plugins, replay, indexer);
  const { run } = playhead;
  indexer.work(() => false);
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
  // In place, because the rules hold these very objects.
  for (const declared of tunablesOf(plugins)) {
    const before = declared.default;
    onTestFinished(() => void Object.assign(declared, { default: before }));
    Object.assign(declared, { default: declared.min });
  }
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
