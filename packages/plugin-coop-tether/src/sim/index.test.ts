import { AXIS_MAX, Button, NEUTRAL_INPUT, startTrial } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { viewSizeFor } from '@fourship/core/view';
import camera from '@fourship/plugin-camera/sim';
import { field, SHIP_RADIUS } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import { damp, radius } from './damp-outward-steps.ts';
import { flyApart } from './fly-apart.ts';
import tether from './index.ts';

function fly(trial, { plugins = [survival, tether], tunables = {} } = {}) {
  const { run, nextFrame } = startTrial(plugins, trial, 1, tunables);
  while (run.tick < trial.ticks) run.step(nextFrame());
  return run;
}

const gapIn = ({ pilots: { slots } }) => slots[1].x - slots[0].x;

test.each([radius, damp])('$key changes how far apart its trial takes two pilots', ({ key, min, max, trial }) => {
  const [least, usual, most] = [{ [key]: min }, {}, { [key]: max }].map((tunables) => gapIn(fly(trial, { tunables })));
  expect(least).toBeLessThan(usual);
  expect(usual).toBeLessThan(most);
  expect(most).toBeLessThan(gapIn(fly(trial, { plugins: [survival] })));
});

test('a warp beyond the radius goes as far as one with no tether', () => {
  function warpLength(plugins) {
    const run = fly({ ...flyApart, ticks: 0 }, { plugins });
    run.pilots.slots[0].x = -900;
    const outwards = { ...NEUTRAL_INPUT, moveX: AXIS_MAX };
    run.step({ inputs: [undefined, { ...outwards, buttons: Button.warp }], commands: [] });
    const from = run.pilots.slots[1].x;
    while (run.get(field).ships[1].dashLeft > 0) run.step({ inputs: [], commands: [] });
    return run.pilots.slots[1].x - from;
  }
  expect(warpLength([survival])).toBeGreaterThan(50);
  expect(warpLength([survival, tether])).toBeCloseTo(warpLength([survival]), 6);
});

test('the tether runs before the wall does, so a pilot who strains at both stays in the arena', () => {
  const run = fly({ ...flyApart, data: { survival: { width: 800 } }, ticks: 230 });
  const order = run.systems.map(({ id }) => id);
  expect(order.indexOf('survival.keep-in-arena')).toBeGreaterThan(order.indexOf('coop-tether.damp-outward-steps'));
  expect(run.pilots.present.map(({ x }) => Math.abs(x))).toEqual([400 - SHIP_RADIUS, 400 - SHIP_RADIUS]);
});

test('a solo hash is the same without the tether and the camera', () => {
  const solo = { scenario: 'mission', ticks: 600 };
  expect(fly(solo, { plugins: [survival, tether, camera] }).hash()).toBe(fly(solo, { plugins: [survival] }).hash());
});

test.each([
  [844, 390],
  [390, 844],
  [1204, 554],
  [1024, 768],
  [3840, 1080],
])('at the widest radius, a whole ship is still in view at the least zoom on %i×%i', (width, height) => {
  const floor = camera.tunables.find(({ key }) => key === 'Camera.MIN_ZOOM').max;
  const view = viewSizeFor(width / height);
  expect(radius.max + SHIP_RADIUS).toBeLessThanOrEqual(Math.min(view.width, view.height) / 2 / floor);
});

test('the plugin conforms', () => {
  expect(checkConformance([survival, tether], { ...flyApart, plugin: 'coop-tether' })).toEqual([]);
});
