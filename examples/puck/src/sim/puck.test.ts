import { autopilotFrames, createRandom, createRun, createSetup, NEUTRAL_INPUT, ticksIn } from '@fourship/core/sim';
import { checkConformance } from '@fourship/core/testing';
import { describeHeadline, headlineOf, readFigures } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import plugin from './index.ts';
import { SMASH } from './move-mallets.ts';
import { SHOT_CLOCK } from './referee.ts';
import { mallets, possession, puck, score, scored } from './state.ts';
import { across, along, CORNER, CORNERS, HALF, PUCK_RADIUS, quarterOf, SIDES, spot } from './table.ts';
import { rules } from './tunables.ts';

const crew = [{}, {}, {}, {}];
const start = (request = {}) =>
  createRun([plugin], createSetup([plugin], { seed: 1, scenario: 'puck', crew, ...request }));
const speedOf = (run) => Math.hypot(run.state(puck).vx, run.state(puck).vy);

function step(run, ticks, input = {}) {
  for (let tick = 0; tick < ticks; tick++) run.step({ inputs: [{ ...NEUTRAL_INPUT, ...input }], commands: [] });
}

function shoot(run, changes) {
  Object.assign(run.state(puck), { serving: 0, vx: 0, vy: 0, ...changes });
  return run;
}

/** Sends the puck into a slot's goal, past its mallet. */
function scoreOn(run, keeper, touches) {
  const { x: vx, y: vy } = spot(SIDES[keeper], 900);
  step(shoot(run, { ...spot(SIDES[keeper], HALF - 20, 100), vx, vy, ...touches }), 3);
}

test('the game is deterministic, and declares all of its state', () => {
  expect(checkConformance([plugin], { plugin: 'puck', scenario: 'puck', crew, ticks: 900 })).toEqual([]);
});

test('a prediction moves the puck as the run then does, and leaves no trace', () => {
  const run = shoot(start(), { x: 0, y: 250, vy: 300 });
  const frames = Array.from({ length: 20 }, () => ({ inputs: [{ ...NEUTRAL_INPUT, moveY: -127 }], commands: [] }));
  const before = run.hash();
  const predicted = run.predict(frames, ({ state }) => ({ ...state(puck) }));
  expect(run.hash()).toBe(before);
  for (const frame of frames) run.step(frame);
  expect([run.state(puck), predicted.striker]).toEqual([predicted, 0]);
});

test('a goal wins two points and costs one, even off the keeper, and the keeper is served', () => {
  const run = start();
  scoreOn(run, 1, { striker: 0 });
  expect(run.state(score).points).toEqual([2, 0, 0, 0]);
  scoreOn(run, 0, { striker: 0, assist: 3 });
  expect(run.state(score).points).toEqual([1, 0, 0, 2]);
  scoreOn(run, 3, { striker: 3 });
  expect(readFigures(run, 3)).toEqual({ points: 1, goals: 1, conceded: 1 });
  expect(quarterOf(run.state(puck))).toBe(3);
});

test.each([
  [false, 'won'],
  [true, 'lost'],
])('the first to the target wins the match (a bot: %s)', (bot, outcome) => {
  const run = start({ crew: [{}, {}, { bot }], tunables: { 'Puck.TARGET': 3 } });
  scoreOn(run, 0, { striker: 2 });
  expect(run.outcome).toBe('running');
  scoreOn(run, 1, { striker: 2 });
  expect([run.outcome, describeHeadline(headlineOf(run)!)]).toEqual([outcome, 'P3 wins']);
});

test('the goal of somebody who is absent or away is a wall', () => {
  const run = start({ crew: [{}, {}] });
  run.pilots.slots[1].parked = true;
  for (const keeper of [1, 2]) scoreOn(run, keeper, { striker: 0 });
  expect([run.state(score).conceded, run.state(puck).vx > 0]).toEqual([[0, 0, 0, 0], true]);
});

test('a smash is faster than any hit, and must recharge', () => {
  const [hit, smashed] = [{ moveY: -127 }, { buttons: SMASH }].map((input) => {
    const run = shoot(start(), { x: 0, y: 220, vy: 170 });
    while (run.state(puck).striker < 0) step(run, 1, input);
    return run;
  });
  expect(speedOf(hit)).toBeLessThanOrEqual(1001);
  expect(speedOf(smashed)).toBeCloseTo(rules.smash.default);
  step(smashed, 10, { buttons: SMASH });
  expect(smashed.state(mallets)[0].lunge).toBe(0);
});

test('a smash that misses leaves its mallet slow until it has recharged', () => {
  const run = shoot(start(), { x: 0, y: -200, vx: 170 });
  const paceAfter = (ticks) => (step(run, ticks, { moveX: 127 }), run.state(mallets)[0].vx / rules.speed.default);
  step(run, 1, { buttons: SMASH });
  expect([paceAfter(50), paceAfter(50)]).toEqual([expect.closeTo(0.5), expect.closeTo(1)]);
});

test('the fastest puck cannot pass through a lunging mallet', () => {
  for (let y = 100; y < 150; y += 5) {
    const run = shoot(start({ tunables: { 'Puck.SMASH_SPEED': rules.smash.max } }), { x: 0, y, vy: rules.smash.max });
    step(run, 12, { buttons: SMASH });
    expect([run.state(puck).vy < 0, run.state(score).conceded[0]]).toEqual([true, 0]);
  }
});

test('however wildly all four play, the puck leaves only by a goal mouth, and mallets keep to their quarters', () => {
  const tunables = { 'Puck.TARGET': 99, 'Puck.MALLET_SPEED': 1000, 'Puck.SMASH_SPEED': 2400, 'Puck.RECHARGE': 0.3 };
  const [run, random] = [start({ tunables }), createRandom(1, 'hands')];
  const axis = () => random.below(255) - 127;
  const faults = new Set();
  let inputs;
  while (run.tick < 12_000 && run.outcome === 'running') {
    if (run.tick % 12 === 0)
      inputs = crew.map(() => ({ ...NEUTRAL_INPUT, moveX: axis(), moveY: axis(), buttons: random.below(2) }));
    run.step({ inputs, commands: [] });
    const goal = run.events(scored).count > 0 && run.events(scored).at(0);
    if (goal && Math.abs(across(SIDES[goal.keeper], goal)) > rules.goal.default / 2)
      faults.add('a goal through a wall');
    if (CORNERS.some((way) => along(way, run.state(puck)) > CORNER - PUCK_RADIUS + 1)) faults.add('a puck in a corner');
    if (run.pilots.slots.some((pilot) => quarterOf(pilot) !== pilot.slot)) faults.add('a mallet astray');
  }
  expect([...faults, ...run.findNonFinite()]).toEqual([]);
  expect(Math.min(...run.state(score).conceded)).toBeGreaterThan(0);
});

test('a puck that is held is served to the other side', () => {
  const run = start();
  Object.assign(run.state(possession), { slot: 0, ticks: 0 });
  for (let tick = 0; tick < SHOT_CLOCK; tick++) step(shoot(run, { x: 200, y: 400 }), 1);
  expect([quarterOf(run.state(puck)), run.state(puck).serving > 0]).toEqual([1, true]);
});

test('bots finish a match in a few minutes, and let in far fewer than a mallet that never moves', () => {
  const conceded = { idle: 0, bots: 0 };
  for (let seed = 0; seed < 4; seed++) {
    const run = start({ seed });
    const nextFrame = autopilotFrames(run);
    while (run.outcome === 'running' && run.time < ticksIn(300)) {
      run.step({ inputs: nextFrame().inputs.with(seed, undefined), commands: [] });
    }
    expect(run.outcome).toBe('won');
    run.state(score).conceded.forEach((count, slot) => (conceded[slot === seed ? 'idle' : 'bots'] += count));
  }
  expect(conceded.idle).toBeGreaterThan((2 * conceded.bots) / 3);
});
