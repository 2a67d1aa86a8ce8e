import { createRun, createSetup, NEUTRAL_INPUT, type Input, type SimPlugin } from '@fourship/core/sim';
import { arena, openArena, withRoundSolids } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import pings from './index.ts';
import { called, calls } from './make-calls.ts';
import { PHRASES } from './phrases.ts';
import { PING_BUTTON } from './wheel.ts';

/** Two pilots who sit at the origin. The second has the controls. */
function start(provides: SimPlugin['provides'] = []) {
  const sim = [pings, { id: 'still', revision: 1, scenarios: [{ id: 'still', label: 'Still' }], provides }];
  const run = createRun(sim, createSetup(sim, { seed: 1, scenario: 'still', crew: [{}, {}] }));
  const heard: string[] = [];
  function fly(ticks: number, input: Partial<Input> = {}) {
    for (let tick = 0; tick < ticks; tick++) {
      run.step({ inputs: [undefined, { ...NEUTRAL_INPUT, ...input }], commands: [] });
      if (run.events(called).count > 0) heard.push(PHRASES[run.events(called).at(0).phrase].id);
    }
  }
  const hold = (ticks: number, input: Partial<Input> = {}) => fly(ticks, { ...input, buttons: PING_BUTTON });
  return { run, heard, fly, hold, call: run.state(calls)[1] };
}

test.each([
  ['they aim', { aimX: 127, moveY: 127 }, { x: 240, y: 0 }],
  ['they fly, when they are not aiming', { moveY: -60 }, { x: 0, y: -240 }],
  ['they are, when they do neither', {}, { x: 0, y: 0 }],
])('a tap marks where %s, and the mark goes by itself', (_, input, place) => {
  const { heard, fly, hold, call } = start();
  hold(1, input);
  fly(60);
  expect([heard, call, call.left > 0]).toMatchObject([['ping'], place, true]);
  fly(180);
  expect(call.left).toBe(0);
});

test.each([
  ['help', 0, -127],
  ['go', 127, 0],
  ['here', 0, 127],
  ['here', 90, 90],
  ['thanks', -90, 90],
  ['wait', -127, 0],
])('holding the button says "%s" towards (%i, %i), with either stick, though that is let go first', (id, x, y) => {
  for (const input of [
    { moveX: x, moveY: y },
    { aimX: x, aimY: y },
  ]) {
    const { heard, fly, hold } = start();
    hold(20);
    hold(5, input);
    hold(3, { aimX: 0, moveX: 20 });
    fly(1);
    expect(heard).toEqual([id]);
  }
});

test('a pilot who chooses with their aim may fly anywhere meanwhile, and Go marks where they first pointed', () => {
  const { heard, fly, hold, call } = start();
  hold(20, { aimY: 127 });
  hold(2, { aimX: 127, moveX: -127 });
  hold(9, { moveX: -127 });
  fly(1);
  expect([heard, call]).toMatchObject([['go'], { x: 0, y: 240 }]);
});

test('a wheel on which nothing is chosen is a slow tap, and a mashed button says under two things a second', () => {
  const { heard, fly, hold } = start();
  hold(60);
  fly(1);
  expect(heard.splice(0)).toEqual(['ping']);
  fly(60);
  for (let press = 0; press < 90; press++) {
    hold(1);
    fly(1);
  }
  expect(heard).toHaveLength(5);
});

test('a pilot who is down can call for help', () => {
  const { run, heard, fly, hold } = start();
  run.pilots.slots[1].down = true;
  hold(20, { moveY: -127 });
  fly(1);
  expect(heard).toEqual(['help']);
});

test('a mark lands on the solid that it was pointed at', () => {
  const rock = withRoundSolids(openArena(2000, 2000), [{ x: 150, y: 0, radius: 50 }]);
  const { fly, hold, call } = start([arena.provide(() => rock)]);
  hold(1, { aimX: 127 });
  fly(1);
  expect(call.x).toBeCloseTo(100, 0);
});
