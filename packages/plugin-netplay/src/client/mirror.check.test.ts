import { ticksIn } from '@fourship/core/sim';
import { ships } from '@fourship/plugin-survival/contract';
import { expect, test } from 'vitest';
import { HARMLESS } from '../testing/admin.fixture.ts';
import { createTestRoom, input } from '../testing/room.fixture.ts';

/** 150 ms there and back, with each way varying by up to 30 ms. */
const POOR_LINK = { delay: 4.5, jitter: 1.8 };

function pair(link = {}, tunables = {}) {
  const scene = createTestRoom({ tunables: { ...HARMLESS, ...tunables } });
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo', link)];
  scene.start(ada);
  scene.until(() => bo.mirror);
  return { scene, ada, bo };
}

test.each([0, 5, 20])('with %i ticks of delay each way, your own ship answers on the next drawn frame', (delay) => {
  const { scene, bo } = pair({ delay });
  scene.tick(120);
  const { x } = bo.mirror!.positionOf(1)!;
  bo.inputs[0] = input({ moveX: 127 });
  scene.tick();
  expect(bo.mirror!.positionOf(1)!.x).toBeGreaterThan(x + 1);
  expect(scene.run.pilots.slots[1].x).toBe(x);
});

test('on a poor link the run is shown at an even pace, and your own ship never jumps', () => {
  const { scene, bo } = pair(POOR_LINK);
  const circle = () => {
    const angle = scene.run.tick / 40;
    bo.inputs[0] = input({ moveX: Math.round(127 * Math.cos(angle)), moveY: Math.round(127 * Math.sin(angle)) });
  };
  scene.tick(ticksIn(5), circle);
  const read = () => ({ time: bo.mirror!.run.tick + bo.fraction, ...bo.mirror!.positionOf(1)! });
  const paces: number[] = [];
  const strides: number[] = [];
  let last = read();
  scene.tick(ticksIn(15), () => {
    circle();
    const now = read();
    paces.push(now.time - last.time);
    strides.push(Math.hypot(now.x - last.x, now.y - last.y));
    last = now;
  });
  const usual = strides.toSorted((a, b) => a - b)[strides.length >> 1];
  expect(Math.min(...paces)).toBeGreaterThan(0.9);
  expect(Math.max(...paces)).toBeLessThan(1.2);
  expect(Math.min(...strides)).toBeGreaterThan(usual * 0.6);
  expect(Math.max(...strides)).toBeLessThan(usual * 1.4);
  expect(scene.run.tick - last.time).toBeLessThan(POOR_LINK.delay + 7);
  expect(scene.resyncs).toEqual([]);
});

test('after a stall the others never slowed, and the ship glides to where the room has it', () => {
  const { scene, ada, bo } = pair(POOR_LINK);
  bo.inputs[0] = input({ moveY: 127 });
  scene.tick(60);
  const before = ada.mirror!.run.tick;
  bo.link.stalled = true;
  scene.tick(120);
  expect(ada.mirror!.run.tick - before).toBeGreaterThan(117);

  bo.link.stalled = false;
  bo.inputs[0] = input({});
  const path = [bo.mirror!.positionOf(1)!.y];
  scene.tick(120, () => path.push(bo.mirror!.positionOf(1)!.y));
  const correction = Math.abs(path[0] - path.at(-1)!);
  expect(correction).toBeGreaterThan(20);
  expect(Math.max(...path.slice(1).map((y, at) => Math.abs(y - path[at])))).toBeLessThan(correction / 3);
  expect(path.at(-1)).toBeCloseTo(scene.run.pilots.slots[1].y, 1);
  expect(scene.run.tick - bo.mirror!.run.tick).toBeLessThan(15);
});

test.each([
  [8, 'its frames', []],
  [32, 'a snapshot', ['behind']],
])('a tab that was hidden for %i s is parked meanwhile, and catches up from %s', (seconds, _, resyncs) => {
  const { scene, ada, bo } = pair();
  const before = ada.mirror!.run.tick;
  bo.hidden = true;
  scene.tick(ticksIn(seconds));
  expect(ada.mirror!.run.tick - before).toBeGreaterThan(ticksIn(seconds) - 5);
  expect(scene.run.pilots.slots[1].parked).toBe(true);
  bo.hidden = false;
  scene.tick(45);
  expect(scene.run.tick - bo.mirror!.run.tick).toBeLessThan(8);
  expect(scene.run.pilots.slots[1].parked).toBe(false);
  expect(scene.resyncs).toEqual(resyncs);
});

test('a client whose hash differs gets one snapshot and a new run, and nobody else is disturbed', () => {
  const { scene, ada, bo } = pair();
  const spoiled = bo.mirror!.run;
  spoiled.state(ships)[1].kills = 999;
  scene.tick(150);
  expect(scene.resyncs).toEqual(['mismatch']);
  expect([ada.snapshots, bo.snapshots]).toEqual([1, 2]);
  expect(bo.mirror!.run).not.toBe(spoiled);
  expect(bo.mirror!.hashesMatched).toBeGreaterThan(0);
});

test('traffic does not grow with the horde', () => {
  const bytesWith = (enemies: number) => {
    const { scene, ada } = pair({}, { 'Waves.HELD_COUNT': enemies });
    ada.inputs[0] = input({ moveX: 50 });
    scene.tick(10);
    const before = ada.bytesDown;
    scene.tick(60);
    return ada.bytesDown - before;
  };
  expect(bytesWith(1000)).toBeLessThan(bytesWith(10) + 5);
});
