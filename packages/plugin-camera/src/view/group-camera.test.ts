import {
  AXIS_MAX,
  createHost,
  createRun,
  createSetup,
  definePlugin,
  DT,
  NEUTRAL_INPUT,
  tunableSource,
} from '@fourship/core/sim';
import { cameras, stage, viewSizeFor } from '@fourship/core/view';
import { createTestStage } from '@fourship/kit/testing/stage';
import tether from '@fourship/plugin-coop-tether/sim';
import { field } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { describe, expect, test } from 'vitest';
import { margin, minZoom, zoomRate } from '../sim/tunables.ts';
import worked from './camera.cases.json';
import createGroupCamera from './group-camera.ts';
import plugin from './index.ts';

const empty = definePlugin({ id: 'empty', revision: 1, scenarios: [{ id: 'practice', label: 'Empty' }] });

function film(places, { view = { width: 1280, height: 720 }, localPilots = [0, 1, 2, 3], plugins = [empty] } = {}) {
  const run = createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'practice', crew: places.map(() => ({})) }));
  places.forEach(([x, y], slot) => Object.assign(run.pilots.slots[slot], { x, y }));
  let values = {};
  let changed;
  const source = { current: () => ({ revision: 1, values }), onChange: (listener) => (changed = listener) };
  const camera = createGroupCamera(
    createHost(
      [],
      [stage.provide(() => Object.assign(createTestStage(), { view })), tunableSource.provide(() => source)],
    ),
  );
  const pose = { x: 0, y: 0, zoom: 1 };
  const frame = (seconds, cut) => {
    camera.frame({ run, driver: { localPilots }, seconds, positionOf: (pilot) => pilot }, pose, cut);
    return { ...pose };
  };
  return {
    run,
    pilots: run.pilots.slots,
    cut: () => frame(0, true),
    after: (seconds) => frame(seconds, false),
    publish(overrides) {
      values = overrides;
      changed();
    },
  };
}

const WIDE = [
  [-600, 0],
  [600, 0],
];

describe('the worked cases', () => {
  test('use the defaults', () => {
    expect([margin.default, minZoom.default]).toEqual([worked.margin, worked.minZoom]);
  });

  test.each(worked.cases)('$name', ({ pilots, viewport: [width, height], expect: { centre, zoom } }) => {
    const pose = film(pilots, { view: { width, height } }).cut();
    const errors = [pose.x - centre[0], pose.y - centre[1], pose.zoom - zoom];
    expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(worked.tolerance);
  });
});

test('the camera ignores the downed, and rests on P1 when nobody lives', () => {
  const { pilots, cut } = film(WIDE);
  pilots[0].down = true;
  expect(cut()).toEqual({ x: 600, y: 0, zoom: 1 });
  pilots[1].down = true;
  expect(cut()).toEqual({ x: -600, y: 0, zoom: 1 });
});

test("in a real run, the screen's edge neither stops one who pulls away nor drags the other, and a wreck is let go", () => {
  const start = [0, -900];
  const { run, pilots, cut, after } = film([start, start], { plugins: [survival, tether] });
  const fly = (ticks) =>
    Array.from({ length: ticks }, () => {
      run.step({ inputs: [undefined, { ...NEUTRAL_INPUT, moveY: AXIS_MAX }], commands: [] });
      return after(DT);
    }).at(-1);
  cut();
  const { y, zoom } = fly(720);
  expect(pilots[1].y - y).toBeGreaterThan(360 / zoom);
  expect(pilots[1].y - pilots[1].prevY).toBeGreaterThan(1);
  expect([pilots[0].x, pilots[0].y]).toEqual(start);
  run.get(field).harm(pilots[1], 1000);
  expect(fly(180)).toEqual({ x: 0, y: expect.closeTo(-900), zoom: expect.closeTo(1) });
});

test('pilots on other screens are not framed', () => {
  expect(film(WIDE, { localPilots: [1] }).cut()).toEqual({ x: 600, y: 0, zoom: 1 });
});

test('with nobody to frame, the camera stays where it is', () => {
  expect(film(WIDE, { localPilots: [3] }).cut()).toEqual({ x: 0, y: 0, zoom: 1 });
});

test.each([30, 60, 144])('at %i Hz the zoom covers 1 − exp(−4·t) of the way', (rate) => {
  const { pilots, cut, after } = film([WIDE[0], WIDE[0]]);
  cut();
  pilots[1].x = 3000;
  const { zoom } = Array.from({ length: rate / 2 }, () => after(1 / rate)).at(-1);
  expect(zoom).toBeCloseTo(1 - 0.3 * (1 - Math.exp(-2)), 9);
});

test('the centre follows a moving group with no lag', () => {
  const { pilots, cut, after } = film(WIDE);
  cut();
  pilots[1].x += 10;
  expect(after(1 / 60).x).toBe(5);
});

test('when a pilot falls, the centre glides to the survivor and does not jump', () => {
  const { pilots, cut, after } = film(WIDE);
  cut();
  pilots[0].down = true;
  expect(after(1 / 60).x).toBeLessThan(100);
  expect(after(2).x).toBeCloseTo(600, 3);
});

test('a lone pilot is never zoomed out, whatever the margin and the screen', () => {
  for (const aspect of [0.4, 1, 4 / 3, 16 / 9, 32 / 9]) {
    const { cut, publish } = film([[50, 50]], { view: viewSizeFor(aspect) });
    publish({ [margin.key]: margin.max });
    expect(cut().zoom).toBe(1);
  }
});

test('a published zoom floor applies at once, and one above 0.7 is ignored', () => {
  const { cut, publish } = film([WIDE[0], [4000, 0]]);
  publish({ [minZoom.key]: 0.5 });
  expect(cut().zoom).toBe(0.5);
  publish({ [minZoom.key]: 0.9 });
  expect(cut().zoom).toBe(0.7);
});

test('a published margin and zoom rate apply at once', () => {
  const { pilots, cut, after, publish } = film([WIDE[0], WIDE[0]]);
  cut();
  publish({ [margin.key]: 200, [zoomRate.key]: 10 });
  pilots[1].x = 600;
  expect(after(0.1).zoom).toBeCloseTo(1 - 0.2 * (1 - Math.exp(-1)), 9);
});

test("the plugin offers this camera, below any of a stranger's", async () => {
  const [{ priority, load }] = createHost([plugin]).all(cameras);
  expect(priority).toBeLessThan(0);
  expect((await load()).default).toBe(createGroupCamera);
});
