import { ticksIn } from '@fourship/core/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NEW_ROOM } from './growth.ts';
import { Scheduler } from './scheduler.ts';

/** A scheduler on a clock that only its rooms and its waits move. `starvation` is the clock's time for each of the CPU's. */
function createMachine(starvation = 1) {
  const clock = { now: 0, cpu: 0, longestHold: 0, dropped: 0 };
  let next: { at: number; run: () => void };
  const later = (run: () => void, ms = 0) => (next = { at: clock.now + ms, run });
  vi.stubGlobal('setTimeout', later).stubGlobal('setImmediate', later);
  onTestFinished(() => void vi.unstubAllGlobals());
  const meter = { now: () => clock.now, cpu: () => clock.cpu };
  const scheduler = new Scheduler(meter, (_lag, dropped) => (clock.dropped += dropped));
  function spend(ms: number) {
    clock.cpu += ms;
    clock.now += ms * starvation;
  }
  function add(tickMs: number, { backlog = 0, age = 0 } = {}) {
    const room = {
      age,
      tickMs,
      backlog,
      ticks: 0,
      turn: 0,
      get behind() {
        return room.backlog > 0;
      },
      takeTurn(ticks: number) {
        room.turn = ticks;
        if (room.behind) return;
        room.ticks += ticks;
        spend(room.tickMs * ticks);
      },
      catchUp() {
        room.backlog--;
        spend(tickMs);
      },
    };
    return Object.assign(room, { load: scheduler.add(room, 0) });
  }
  function pass(seconds: number) {
    for (const end = clock.now + seconds * 1000; clock.now < end;) {
      const began = (clock.now = Math.max(clock.now, next.at));
      next.run();
      clock.longestHold = Math.max(clock.longestHold, clock.now - began);
    }
  }
  const addMany = (count: number, ...room: Parameters<typeof add>) => Array.from({ length: count }, () => add(...room));
  return { clock, scheduler, add, addMany, pass };
}

test('three very heavy rooms share the time that is left, and the light ones lose no tick', () => {
  const { scheduler, addMany, pass, clock } = createMachine();
  const [heavy, light] = [addMany(3, 10), addMany(10, 0.2)];
  pass(10);
  for (const { ticks, load } of light) expect([Math.round(ticks / 10), load.pace]).toEqual([60, 100]);
  // 88% of the core, among three that each want 60%.
  for (const { ticks, load } of heavy) expect([Math.round(ticks / 60), load.pace]).toEqual([5, 50]);
  expect(scheduler.slowed).toBe(3);
  expect(clock.dropped).toBeGreaterThan(3 * 280);

  for (const room of heavy) room.tickMs = 1;
  pass(4);
  expect(scheduler.slowed).toBe(0);
});

test('a room that needs more than the whole core slows alone', () => {
  const { add, pass } = createMachine();
  const rooms = [add(30), add(4), add(0.2)];
  pass(10);
  expect(rooms.map(({ load }) => load.pace)).toEqual([40, 100, 100]);
});

test('forty heavy rooms come back one after another, and never hold the event loop for long', () => {
  const { addMany, pass, clock } = createMachine();
  const rooms = addMany(40, 1, { backlog: 300 });
  pass(1);
  expect([rooms[0].behind, rooms[39].backlog]).toEqual([false, 300]);
  pass(30);
  expect(rooms.filter(({ ticks }) => ticks === 0)).toEqual([]);
  expect(clock.longestHold).toBeLessThan(12);
});

test('a room counts for its processor time, however starved the machine is', () => {
  const { add, pass, scheduler } = createMachine(8);
  const { load } = add(1);
  pass(6);
  expect(load.cost).toBeCloseTo(0.06);
  expect(scheduler.slowed).toBe(0);
});

test('time is kept for rooms to grow: most for the young, and some for one that has yet to start', () => {
  const { add, pass, scheduler } = createMachine();
  const committed = [{ ms: 0 }, { ms: 1 }, { ms: 1, age: ticksIn(600) }].map(({ ms, age }) => {
    const room = add(ms, { age });
    pass(6);
    const share = scheduler.committed;
    scheduler.remove(room);
    return share;
  });
  expect(committed).toEqual([NEW_ROOM, expect.closeTo(0.12), expect.closeTo(0.09)]);
});

test('a stall of the machine is counted, but no player is told that the server is overloaded', () => {
  const { add, pass, clock, scheduler } = createMachine();
  add(0.2);
  for (let stalls = 0; stalls < 5; stalls++) {
    clock.now += 700;
    pass(0.3);
  }
  expect(clock.dropped).toBeGreaterThan(100);
  expect(scheduler.slowed).toBe(0);
});

test('with two dozen rooms messages are longer again, and never longer than that', () => {
  const { addMany, pass } = createMachine();
  const [room] = addMany(24, 0.1);
  pass(1);
  const before = room.turn;
  addMany(24, 0.1);
  pass(9);
  expect([before, room.turn, Math.round(room.ticks / 10)]).toEqual([4, 4, 60]);
});

test('messages are longer only while a process has a dozen rooms', () => {
  const { add, addMany, pass } = createMachine();
  const [room] = addMany(11, 0.1);
  pass(1);
  const before = room.turn;
  add(0.1);
  pass(9);
  expect([before, room.turn, Math.round(room.ticks / 10)]).toEqual([2, 3, 60]);
});
