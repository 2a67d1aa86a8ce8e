import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  createEventBus,
  createRun,
  definePlugin,
  defineStream,
  EMPTY_FRAME,
  findViolations,
  invariants,
  observeRun,
  type Frame,
  type Run,
} from '../index.ts';
import { hold, motes, moved, push, send, startToy, toy, wander } from '../toy.fixture.ts';

function play(run: Run, frames: readonly Frame[]) {
  for (const frame of frames) run.step(frame);
  return run;
}

const drift = (id: string, factor: number) =>
  definePlugin({
    id,
    revision: 1,
    systems: [
      {
        id: 'drift',
        phase: 'constrain',
        run: ({ pilots }) => void (pilots.slots[0].x = pilots.slots[0].x * factor + 1),
      },
    ],
  });

test('the order of the plugin list changes no hash', () => {
  const plugins = [toy, drift('a', 0.5), drift('b', 0.9), drift('c', 0.7)];
  const expected = play(startToy({}, plugins), wander(1, 50)).hash();
  fc.assert(
    fc.property(fc.shuffledSubarray(plugins, { minLength: 4 }), (shuffled) => {
      expect(play(startToy({}, shuffled), wander(1, 50)).hash()).toBe(expected);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a snapshot and restore at any tick changes no hash', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(200), (seed, at) => {
      const frames = wander(seed, 200);
      const run = play(startToy({ seed, crew: [{}, {}] }), frames.slice(0, at));
      const snapshot = run.snapshot();
      const expected = play(run, frames.slice(at)).hash();
      expect(play(createRun([toy], run.setup, snapshot), frames.slice(at)).hash()).toBe(expected);
      run.restore(snapshot);
      expect(play(run, frames.slice(at)).hash()).toBe(expected);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a snapshot that does not fit is refused, and nothing changes', () => {
  const run = play(startToy(), wander(1, 30));
  const before = run.snapshot();
  const other = definePlugin({ id: 'other', revision: 1, state: [defineStream('other.chance')] });
  expect(() => run.restore(startToy().snapshot().subarray(0, 400))).toThrow('its length is wrong');
  expect(() => run.restore(startToy({}, [toy, other]).snapshot())).toThrow('not from a run with these plugins');
  expect(() => run.restore(new Uint8Array(0))).toThrow('not from a run');
  expect(run.snapshot()).toEqual(before);
});

test("one plugin's stream never shifts another's numbers", () => {
  const luck = defineStream('other.chance');
  const other = definePlugin({
    id: 'other',
    revision: 1,
    state: [luck],
    systems: [{ id: 'draw', phase: 'move', run: ({ state }) => void state(luck).next() }],
  });
  const alone = play(startToy(), wander(1, 50)).sliceHashes();
  expect(play(startToy({}, [toy, other]), wander(1, 50)).sliceHashes()).toEqual(expect.arrayContaining(alone));
});

test('while a plugin holds the run, ticks go on and game time stands still', () => {
  const run = play(startToy(), [push(127), send(hold.create(true, 0)), push(127)]);
  expect([run.held, run.tick, run.time, run.pilots.slots[0].x]).toEqual([true, 3, 1, 2]);
  run.step({ ...push(127), commands: [hold.create(false, 0)] });
  expect([run.held, run.tick, run.time, run.pilots.slots[0].x]).toEqual([false, 4, 2, 4]);
});

test('once a run has ended only its tick moves, and its observers are told once', () => {
  const run = startToy({ options: { endAt: 2 } });
  const watcher = { frame: vi.fn(), end: vi.fn() };
  const watch = observeRun(run, [() => watcher]);
  for (const frame of [push(127), push(127), push(127)]) {
    run.step(frame);
    watch.frame(frame);
  }
  watch.end();
  expect([run.outcome, run.tick, run.pilots.slots[0].x]).toEqual(['won', 3, 4]);
  expect([watcher.frame.mock.calls.length, watcher.end.mock.calls.length]).toEqual([2, 1]);
});

test('prediction moves pilots as the run would, and leaves nothing behind', () => {
  const run = play(startToy(), [push(127)]);
  const before = run.snapshot();
  const frames = wander(2, 10);
  const predicted = run.predict(frames, ({ pilots }) => pilots.slots[0].x);
  expect(run.snapshot()).toEqual(before);
  expect(run.events(moved).count).toBe(1);
  expect(play(run, frames).pilots.slots[0].x).toBe(predicted);
});

test('the bus emits each non-empty log once after its tick', () => {
  const run = startToy();
  const bus = createEventBus();
  const heard: number[] = [];
  const stop = bus.on(moved, (log) => heard.push(log.count, log.at(0).by));
  for (const frame of [push(127), EMPTY_FRAME, push(-127)]) bus.publish(play(run, [frame]));
  stop();
  bus.publish(play(run, [push(127)]));
  expect(heard).toEqual([1, 2, 1, -2]);
});

test('NaN in any slice, and a broken invariant, are reported by name', () => {
  const strict = definePlugin({
    id: 'strict',
    revision: 1,
    provides: [invariants.fill(({ tick }) => (tick > 1 ? 'too late' : undefined))],
  });
  const run = play(startToy({}, [toy, strict]), [EMPTY_FRAME]);
  expect(findViolations(run)).toEqual([]);
  run.step(EMPTY_FRAME);
  run.pilots.slots[0].y = NaN;
  run.state(motes).x[0] = Infinity;
  expect(findViolations(run)).toEqual([
    'core.roster.y is not a finite number',
    'toy.motes.x is not a finite number',
    'too late',
  ]);
});
