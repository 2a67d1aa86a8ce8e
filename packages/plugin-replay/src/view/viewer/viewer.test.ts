import { joinCommand, type Frame } from '@fourship/core/sim';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BOSS_AT, drift, DRIFT, P1_DOWN_AT, score } from '../../sim/drift.fixture.ts';
import { play, record } from '../../sim/flights.fixture.ts';
import { joinStretches } from '../../sim/format/join-stretches.ts';
import { createIndexer } from '../../sim/playback/indexer.ts';
import { createPlayhead } from '../../sim/playback/playhead.ts';
import { ReplayIndex } from '../../sim/playback/replay-index.ts';
import { readReplay } from '../../sim/read-replay.ts';
import { jumpToMark } from './actions.ts';
import { verdictOf } from './verdict.ts';
import { SPEEDS, Viewer } from './viewer.ts';

const recorded = record({
  ticks: 1500,
  crew: [{ name: 'Ada' }, {}],
  commands: { 290: [joinCommand.create({ name: 'Cy' })] },
});

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function open(file: Uint8Array = recorded.file, plugins = DRIFT, snapshot?: Uint8Array) {
  const viewer = new Viewer(plugins, file, 'The file', snapshot);
  const heard: Frame[] = [];
  const draw = (frames = 1) => {
    for (let i = 0; i < frames; i++) {
      viewer.advance(1 / 60, (frame) => {
        heard.push(frame);
        viewer.run.step(frame);
      });
    }
  };
  const seek = (time: number) => {
    viewer.seek(time);
    draw();
  };
  return { viewer, draw, seek, heard, index: () => vi.runAllTimers() };
}

test.each(SPEEDS)('at %s× a second of watching is that much game time, with menus skipped', (speed) => {
  const { viewer, draw } = open();
  viewer.speed = speed;
  for (let frame = 0; frame < 60; frame++) {
    draw();
    expect(viewer.run.held).toBe(false);
  }
  // The tick that opens a menu and the one that closes it are shown as one.
  expect(viewer.run.time - Math.floor(viewer.run.time / 100)).toBe(60 * speed);
});

test('it ends on the recorded hash, a second time too, and after seeking back', () => {
  const { viewer, draw, seek, index } = open();
  index();
  for (const before of [() => undefined, () => viewer.toggle(), () => (seek(333), viewer.toggle())]) {
    before();
    draw(2);
    expect(viewer.ended).toBe(false);
    draw(1500);
    expect({ hash: viewer.run.hash(), playing: viewer.playing }).toEqual({ hash: recorded.run.hash(), playing: false });
  }
});

test('seeking either way is mute, and gives the state that playing does', () => {
  const played = open();
  const hashes = new Map<number, number>();
  while (!played.viewer.ended) {
    hashes.set(played.viewer.run.time, played.viewer.run.hash());
    played.draw();
  }
  const { viewer, seek, heard, index } = open();
  index();
  for (const time of [999, 5, 640, 641, 0, 90, 1101, 201]) {
    seek(time);
    expect([viewer.run.time, viewer.run.hash()]).toEqual([time, hashes.get(time)]);
  }
  expect(heard).toEqual([]);
});

test('a seek far ahead waits for the index', () => {
  const { viewer, draw, seek, index } = open();
  seek(Infinity);
  expect(viewer.run.time).toBe(0);
  index();
  draw();
  expect(viewer.run.hash()).toBe(recorded.run.hash());
});

test('single steps pause, and go both ways across a menu', () => {
  const { viewer, draw, seek, index } = open();
  index();
  seek(98);
  const times = ([1, 1, 1, -1, -1, -1] as const).map((direction) => (viewer.step(direction), draw(3), viewer.run.time));
  expect(times).toEqual([99, 101, 102, 101, 99, 98]);
});

test('a step back from beyond the index waits for it, and goes back one tick only', () => {
  const { viewer, draw, index } = open();
  draw(450);
  const { time } = viewer.run;
  viewer.step(-1);
  draw();
  index();
  draw();
  expect(viewer.run.time).toBe(time - 1);
});

test('the timeline marks joins, downs and bosses, and jumps to just before each', () => {
  const { viewer, draw, index } = open();
  index();
  const [join, boss, down] = viewer.index.marks;
  expect(viewer.index.marks).toHaveLength(3);
  expect(join).toMatchObject({ kind: 'join', slot: 2 });
  expect(boss).toEqual({ kind: 'figure', time: BOSS_AT, words: 'Boss at {time}' });
  expect(down).toEqual({ kind: 'down', slot: 0, time: P1_DOWN_AT });
  jumpToMark(viewer, 1);
  draw();
  expect(viewer.run.time).toBe(join.time - 120);
});

test('it follows the group or one pilot, and knows who is who', () => {
  const { viewer, seek, index } = open();
  index();
  viewer.following = 2;
  expect(viewer.localPilots).toEqual([0, 1]);
  seek(600);
  expect(viewer.localPilots).toEqual([2]);
  expect([0, 1, 2].map((slot) => viewer.nameOf(slot))).toEqual(['Ada', undefined, 'Cy']);
});

test('a gap is played across, and seeks and steps cross it either way', () => {
  const [before, after] = [record({ ticks: 250 }), record({ skip: 1100, ticks: 1500 })];
  const { viewer, draw, seek, index } = open(joinStretches([before.file, after.file], 'The file'));
  const [{ from, to }] = viewer.replay.gaps.values();
  index();
  draw(1500);
  expect(viewer.run.hash()).toBe(after.run.hash());
  seek(from.time + 100);
  expect(viewer.run.hash()).toBe(before.run.hash());
  seek(from.time + 100);
  expect(viewer.run.time).toBe(to.time + 1);
  const times = ([-1, -1, 1, 1] as const).map((direction) => (viewer.step(direction), draw(), viewer.run.time));
  expect(times).toEqual([from.time, from.time - 1, from.time, to.time + 1]);
});

test('a classic file can be sought through as well', () => {
  const text = JSON.stringify({
    seed: 3,
    ticks: Array.from({ length: 450 }, (_, row) => [row % 3 ? 1 : -1, 0, 0, 0, 0, 0]),
  });
  const { viewer, seek, index } = open(Buffer.from(text));
  index();
  for (const time of [450, 120, 450]) seek(time);
  expect(viewer.run.hash()).toBe(play(text).hash);
});

test('the verdict says whether the replay is verified, differs or is cut short', () => {
  const faulty = [drift({ extra: ({ state }) => void state(score).points++ })];
  const viewers = [open(), open(recorded.file, faulty), open(recorded.file.subarray(0, -30))];
  expect(verdictOf(viewers[0].viewer).state).toBe('checking');
  vi.runAllTimers();
  expect(viewers.map(({ viewer }) => verdictOf(viewer).state)).toEqual(['verified', 'differs', 'cut-short']);
});

test('closing the viewer stops the indexing', () => {
  const { viewer, index } = open();
  viewer.dispose();
  index();
  expect(viewer.index.time).toBe(0);
});

test('keyframes stay within their budget, and still reach the end', () => {
  const budget = 4.5 * recorded.run.snapshot().length;
  const { keyframes, time } = createIndexer(DRIFT, readReplay(DRIFT, recorded.file, 'The file'), { budget })(
    () => false,
  );
  expect(keyframes.reduce((bytes, { snapshot }) => bytes + snapshot.length, 0)).toBeLessThanOrEqual(budget);
  expect(keyframes.at(-1)!.time).toBeGreaterThan(0.6 * time);
});

function momentAt(time: number) {
  const { viewer, seek, index } = open();
  index();
  seek(time);
  return { snapshot: viewer.run.snapshot(), hash: viewer.run.hash(), run: viewer.run };
}

test('a moment that comes with a replay is shown, and sought on from, before anything is indexed', () => {
  const [moment, later] = [momentAt(950), momentAt(1350)];
  const { viewer, seek, index } = open(recorded.file, DRIFT, moment.snapshot);
  seek(950);
  expect([viewer.index.time, viewer.run.hash()]).toEqual([0, moment.hash]);
  seek(1350);
  expect([viewer.index.time, viewer.run.hash()]).toEqual([0, later.hash]);
  index();
  expect(verdictOf(viewer).state).toBe('verified');
});

test('a moment that is not the replay’s own is found out, and not used again', () => {
  const { run, hash } = momentAt(950);
  run.state(score).points += 1000;
  const { viewer, seek, index } = open(recorded.file, DRIFT, run.snapshot());
  index();
  expect(verdictOf(viewer)).toEqual({ state: 'differs', text: 'Differs from its recording at 0:15' });
  seek(950);
  expect(viewer.run.hash()).toBe(hash);
});

test.each([
  ['is damaged', () => momentAt(950).snapshot.subarray(1)],
  ['is from after its end', () => record({ ticks: 1600, crew: [{ name: 'Ada' }, {}] }).run.snapshot()],
])('a moment that %s only makes the seek wait', (_, snapshot) => {
  const { hash } = momentAt(950);
  const { viewer, seek, draw, index } = open(recorded.file, DRIFT, snapshot());
  seek(950);
  expect(viewer.run.time).toBe(0);
  index();
  draw();
  expect([viewer.run.hash(), verdictOf(viewer).state]).toEqual([hash, 'verified']);
});

test('a seek that is cut into slices leaves the picture where it was until it arrives', () => {
  const { hash } = momentAt(260);
  const playhead = createPlayhead(DRIFT, open().viewer.replay, new ReplayIndex(open().viewer.replay));
  const times = [];
  while (!playhead.seek(260, () => true)) times.push(playhead.run.time);
  expect(times.length).toBeGreaterThan(250);
  expect(new Set(times)).toEqual(new Set([0]));
  expect(playhead.run.hash()).toBe(hash);
});

test('whoever waits for the ending gets it, though the viewer has closed', async () => {
  const { viewer, index } = open();
  const ending = viewer.watching().ending();
  viewer.dispose();
  index();
  expect(await ending).toMatchObject({ time: recorded.run.time, outcome: recorded.run.outcome, verified: true });
});
