import {
  autopilot,
  createRun,
  createSetup,
  EMPTY_FRAME,
  joinCommand,
  NEUTRAL_INPUT,
  startTrial,
  ticksIn,
  toAxis,
} from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { Button, drops, field, gems } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import hangar from './index.ts';
import { LESSONS } from './lessons.ts';
import { progress, TUTORIAL } from './progress.ts';
import { needsWreck } from './teach.ts';

const plugins = [survival, hangar];
const IDLE = { inputs: [{ ...NEUTRAL_INPUT, buttons: Button.autoAim }], commands: [] };

/** A pupil who reads each lesson for three seconds, then does as it says. They never do the lesson `refused`. */
const pupil = (refused) => (run) => {
  const [pilot] = run.pilots.slots;
  const state = run.state(progress);
  const bot = run.get(autopilot)(0);
  const towards = (x, y) => [x - pilot.x, y - pilot.y].map((axis, _, way) => toAxis(axis / Math.hypot(...way)));
  const flyTo = ([moveX, moveY]) => ({ moveX, moveY });
  const tap = (button) => ({ buttons: run.tick % 2 ? button : 0 });
  const doing = {
    move: () => flyTo(towards(state.beaconX, state.beaconY)),
    aim() {
      const { enemies } = run.get(field);
      const [aimX, aimY] = towards(enemies.x[0], enemies.y[0]);
      return { aimX, aimY, buttons: 0 };
    },
    warp: () => tap(Button.warp),
    decoy: () => tap(Button.decoy),
    cards: () => flyTo(towards(run.state(gems).x[0], run.state(gems).y[0])),
    drops: () => flyTo(towards(run.state(drops).x[0], run.state(drops).y[0])),
    revive: () => ({ ...flyTo(towards(run.pilots.slots[1].x, run.pilots.slots[1].y)), buttons: Button.interact }),
  };
  const began = [];
  return () => {
    const { id, goal } = LESSONS[state.lesson];
    if (needsWreck(run)) return { ...IDLE, commands: [joinCommand.create({ bot: true })] };
    const wingmansPick = run.pilots.slots[1].present && run.get(autopilot)(1).choose();
    if (wingmansPick) return { ...IDLE, commands: [wingmansPick] };
    began[state.lesson] ??= run.tick;
    if (id === refused || state.done === goal || run.tick < began[state.lesson] + ticksIn(3)) return IDLE;
    return { inputs: [{ ...IDLE.inputs[0], ...doing[id]() }], commands: [bot.choose() ?? []].flat() };
  };
};

function attend(seconds, { refused, seed = 1, tunables } = {}) {
  const { run, nextFrame } = startTrial(plugins, { scenario: TUTORIAL, frames: pupil(refused) }, seed, tunables);
  const heldIn = new Set();
  while (run.outcome === 'running' && run.tick < ticksIn(seconds)) {
    run.step(nextFrame());
    if (run.get(field).offer(0)) heldIn.add(LESSONS[run.state(progress).lesson].id);
  }
  return { run, heldIn: [...heldIn] };
}

test.each([1, 2])('a pupil finishes within a minute, and meets cards only in their lesson (seed %i)', (seed) => {
  const { run, heldIn } = attend(60, { seed });
  expect(run.outcome).toBe('won');
  expect(heldIn).toEqual(['cards']);
});

test.each(['move', 'warp', 'decoy', 'cards', 'drops', 'revive'])(
  'the lesson "%s" waits, in safety, until it is done',
  (refused) => {
    const { run } = attend(60, { refused });
    expect(run.outcome).toBe('running');
    expect([LESSONS[run.state(progress).lesson].id, run.state(progress).done]).toEqual([refused, 0]);
    expect(run.pilots.slots[0].down).toBe(false);
  },
);

test('auto-aim does not pass the aiming lesson, but a pilot who cannot aim is let off it in the end', () => {
  expect(attend(25, { refused: 'aim' }).run.state(progress)).toMatchObject({ lesson: 1, done: 0 });
  expect(attend(90, { refused: 'aim' }).run.outcome).toBe('won');
});

test('the tutorial can be finished when gems are tuned to be worth next to nothing', () => {
  expect(attend(60, { tunables: { 'Cards.XP_GAIN': 0.1 } }).run.outcome).toBe('won');
});

test('nobody can join the tutorial', () => {
  const { run } = attend(1);
  run.step({ ...EMPTY_FRAME, commands: [joinCommand.create({})] });
  expect(run.pilots.present).toHaveLength(1);
  expect(run.refusals[0].reason).toContain('nobody can join');
});

test('the pupil revives a wingman, and no bot can join before that lesson', () => {
  const early = attend(1).run;
  early.step({ ...EMPTY_FRAME, commands: [joinCommand.create({ bot: true })] });
  expect(early.pilots.present).toHaveLength(1);
  expect(attend(60, { refused: 'revive' }).run.pilots.present.map(({ down }) => down)).toEqual([false, true]);
  expect(attend(60).run.pilots.present.map(({ down }) => down)).toEqual([false, false]);
});

test("a released tutorial's replay ends after the cards", () => {
  const setup = createSetup(plugins, { seed: 1, scenario: TUTORIAL });
  const run = createRun(plugins, { ...setup, plugins: { ...setup.plugins, hangar: 1 } });
  const next = pupil()(run);
  while (run.outcome === 'running') run.step(next());
  expect([run.outcome, LESSONS[run.state(progress).lesson].id]).toEqual(['won', 'cards']);
});

test('the tutorial adds nothing to any other run', () => {
  const request = { seed: 1, scenario: 'mission' };
  expect(createSetup(plugins, request)).toEqual(createSetup([survival], request));
});

test('the plugin conforms', () => {
  expect(checkConformance(plugins, { scenario: TUTORIAL, ticks: ticksIn(40), frames: pupil() })).toEqual([]);
});
