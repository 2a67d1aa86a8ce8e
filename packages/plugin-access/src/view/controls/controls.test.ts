import { createRun, createSetup, definePlugin, NEUTRAL_INPUT, type Input } from '@fourship/core/sim';
import { AUTO_AIM } from '@fourship/kit/sim';
import { startTestGame } from '@fourship/kit/testing';
import { actions, AIM_STICK, controlAssists, settingValues, togglesHolds, type Flyer } from '@fourship/kit/view';
import { describe, expect, test } from 'vitest';
import { ACCESS_WITHOUT_PAGE } from '../access.fixture.ts';
import { assisted, cruise, hand, toggles } from '../settings.ts';
import { assistControls } from './assist-controls.ts';
import { WHEEL } from './mouse.ts';

const [DASH, RELOAD, BOMB, RESCUE, CALL] = [1, 2, 4, 8, 128];

const toy = definePlugin({ id: 'toy', revision: 1, scenarios: [{ id: 'toy', label: 'Toy' }] });
const ACTIONS = actions.fill(
  AIM_STICK,
  { id: 'dash', bit: DASH, label: 'Dash' },
  { id: 'reload', bit: RELOAD, label: 'Reload', automatic: true },
  { id: 'bomb', bit: BOMB, label: 'Bomb' },
  { id: 'rescue', bit: RESCUE, label: 'Rescue', held: true, needsCrew: true },
  { id: 'call', bit: CALL, label: 'Call', longPress: true },
);

async function start() {
  const mouse = { pointer: undefined as { x: number; y: number } | undefined, buttons: 0, read: () => mouse.buttons };
  const { host, shell } = await startTestGame({ sim: [toy], view: [ACCESS_WITHOUT_PAGE], provides: [ACTIONS] });
  assistControls(host, mouse);
  const inForce = () => host.all(controlAssists).flatMap((assists) => assists(host));

  function newRun(runId?: string) {
    const run = createRun([toy], createSetup([toy], { seed: 1, scenario: 'toy', crew: [{}, {}] }));
    shell.play(
      { run, runId, localPilots: [0, 1], isHuman: () => true, advance: () => 1 },
      { observed: false, pausable: true },
    );
    return run;
  }

  /** Holds some controls for these ticks, and returns the last input that the run would get. */
  function fly(held: Partial<Input> = {}, ticks = 1, who: Partial<Flyer> = {}) {
    const flyer: Flyer = {
      kind: 'keyboard',
      slot: 0,

      taken: false,
      ship: () => ({ x: 500, y: 300 }),
      ...who,
    };
    const read = () => inForce().reduce((now, one) => one.input!(now, flyer), { ...NEUTRAL_INPUT, ...held });
    return Array.from({ length: ticks }, read).at(-1)!;
  }

  return {
    isToggled: host.get(togglesHolds),
    set: host.get(settingValues).set,
    run: newRun(),
    newRun,
    fly,
    mouse,
    inForce,
  };
}

test('with the stock settings there is no assist', async () => {
  expect((await start()).inForce()).toEqual([]);
});

describe('one hand', () => {
  const PAD = {
    ...{ up: ['a1-', 'b12'], down: ['a1+', 'b13'], left: ['a0-', 'b14'], right: ['a0+', 'b15'], aimUp: ['a3-'] },
    ...{ dash: ['b5', 'b7'], reload: ['b2'], bomb: ['b4', 'b6'], rescue: ['b0'], call: ['b3'] },
    ...{ confirm: ['b0'], back: ['b1'], pause: ['b9'] },
  };

  test.each([
    ['left', /^(a[01].|b(4|6|8|10|1[2-5]))$/],
    ['right', /^(a[23].|b(0|1|2|3|5|7|9|11))$/],
  ] as const)(
    'the %s half of a pad has every command but aiming, and no control does two things',
    async (side, half) => {
      const { set, inForce } = await start();
      set(hand, side);
      const { aimUp, confirm, back, pause, ...flight } = inForce()[0].bindings!(PAD, { kind: 'pad', slot: 0 });
      expect(aimUp).toEqual([]);
      for (const [first] of [confirm, back, pause, ...Object.values(flight)]) expect(first).toMatch(half);
      const used = [...pause, ...Object.values(flight).flat()];
      expect(new Set(used).size).toBe(used.length);
    },
  );

  test('it can be for one pilot, and for any pad that may be about to be theirs', async () => {
    const { set, inForce } = await start();
    set(hand, 'left');
    set(assisted, 1);
    const pauseOf = (slot?: number) => inForce()[0].bindings!(PAD, { kind: 'pad', slot }).pause[0];
    expect([pauseOf(0), pauseOf(1), pauseOf()]).toEqual(['b9', 'b8', 'b8']);
  });

  test('the button for a rescue is held while a teammate is down', async () => {
    const { set, fly, run } = await start();
    set(hand, 'right');
    expect(fly().buttons).toBe(0);
    run.pilots.slots[1].down = true;
    expect([fly().buttons, fly({}, 1, { slot: 1 }).buttons]).toEqual([RESCUE, 0]);
  });
});

test('a mouse alone flies towards the pointer, rests under it, and leaves a pad and the keys alone', async () => {
  const { set, fly, mouse } = await start();
  set(hand, 'mouse');
  mouse.pointer = { x: 500, y: 100 };
  mouse.buttons = 2 | WHEEL;
  expect(fly({ aimY: -127 })).toEqual({ moveX: 0, moveY: -127, aimX: 0, aimY: 0, buttons: BOMB | CALL | AUTO_AIM });
  expect(fly({ moveX: 127 })).toMatchObject({ moveX: 127, moveY: 0 });
  expect(fly({}, 1, { kind: 'pad' })).toEqual(NEUTRAL_INPUT);
  mouse.pointer = { x: 510, y: 310 };
  expect(fly()).toMatchObject({ moveX: 0, moveY: 0 });
});

describe('toggles', () => {
  test('a press starts a hold and the next ends it, for that pilot alone, and a tap stays a tap', async () => {
    const { set, fly } = await start();
    set(toggles, true);
    expect(fly({ buttons: RESCUE | DASH }, 5).buttons).toBe(RESCUE | DASH);
    expect([fly({}, 100).buttons, fly({}, 1, { slot: 1 }).buttons]).toEqual([RESCUE, 0]);
    expect([fly({ buttons: RESCUE }, 5).buttons, fly().buttons]).toEqual([0, 0]);
  });

  test('a prompt ends a long press and not a hold, and a new run ends both', async () => {
    const { set, fly, newRun } = await start();
    set(toggles, true);
    fly({ buttons: RESCUE | CALL });
    fly({}, 3, { taken: true });
    fly({ buttons: RESCUE }, 3, { taken: true });
    expect(fly().buttons).toBe(RESCUE);
    newRun();
    expect(fly().buttons).toBe(0);
  });
});

describe('keeping the course', () => {
  async function cruising() {
    const game = await start();
    game.set(cruise, true);
    game.fly({ moveX: 127 }, 2);
    return { ...game, course: () => [game.fly({}, 60).moveX, game.fly().moveY] };
  }

  test('a diagonal is kept when its keys come up one after the other, and a stick’s when it springs back', async () => {
    const { fly, course } = await cruising();
    expect(course()).toEqual([127, 0]);
    fly({ moveX: 90, moveY: 90 }, 20);
    fly({ moveX: 127 }, 3);
    expect(course()).toEqual([90, 90]);
    for (const moveX of [60, 127, 127, 80, 30]) fly({ moveX });
    expect(course()).toEqual([127, 0]);
  });

  test('a tap the other way stops the ship, and a longer push turns it round', async () => {
    const { fly, course } = await cruising();
    course();
    expect(fly({ moveX: -127 }, 8).moveX).toBe(0);
    expect(course()).toEqual([0, 0]);
    fly({ moveX: 127 }, 2);
    course();
    fly({ moveX: -127 }, 30);
    expect(course()).toEqual([-127, 0]);
  });

  test('a prompt or a new run stops the ship', async () => {
    const { fly, course, newRun } = await cruising();
    fly({}, 1, { taken: true });
    expect(course()).toEqual([0, 0]);
    fly({ moveX: 127 });
    newRun();
    expect(course()).toEqual([0, 0]);
  });
});

test('a course and a toggle outlast a resync of a room, and end with its run', async () => {
  const { set, fly, newRun } = await start();
  set(cruise, true);
  set(toggles, true);
  newRun('room/1');
  fly({ moveX: 127, buttons: RESCUE }, 2);
  newRun('room/1');
  expect(fly()).toMatchObject({ moveX: 127, buttons: RESCUE });
  newRun('room/2');
  expect(fly()).toMatchObject({ moveX: 0, buttons: 0 });
});

test('hints are told whose holds are toggles', async () => {
  const { set, isToggled } = await start();
  expect([0, 1].map(isToggled)).toEqual([false, false]);
  set(toggles, true);
  expect([0, 1].map(isToggled)).toEqual([true, true]);
  set(assisted, 1);
  expect([0, 1].map(isToggled)).toEqual([false, true]);
});

describe('when a second device flies the same slot and lies idle', () => {
  const beside = (fly, held: Partial<Input>, ticks: number) =>
    Array.from({ length: ticks }, () => [fly(held), fly({}, 1, { player: 1 })][0]);

  test('a press toggles once, however long it lasts', async () => {
    const { set, fly } = await start();
    set(toggles, true);
    const inputs = [...beside(fly, { buttons: RESCUE }, 4), ...beside(fly, {}, 1)];
    expect(inputs.map(({ buttons }) => buttons)).toEqual(Array(5).fill(RESCUE));
  });

  test('a tap the other way still stops a ship that keeps flying', async () => {
    const { set, fly } = await start();
    set(cruise, true);
    beside(fly, { moveX: 127 }, 30);
    expect(beside(fly, {}, 1)[0].moveX).toBe(127);
    beside(fly, { moveX: -127 }, 5);
    expect(beside(fly, {}, 1)[0].moveX).toBe(0);
  });
});
