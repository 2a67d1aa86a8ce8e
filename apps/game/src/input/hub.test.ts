import { Button } from '@fourship/core/sim';
import { inputSources, type InputDevice, type InputHub } from '@fourship/kit/view';
import { describe, expect, it, vi } from 'vitest';
import { A, createTestCouch, START } from './couch.fixture.ts';
import { readPads } from './read-pads.ts';

describe('joining', () => {
  it('gives the first pad that is used to P1, and lets its A work the menu', () => {
    const { plug, controls, commands } = createTestCouch();
    const pad = plug(0);
    pad.press(A);
    pad.tilt(1, 0);
    expect(controls.players).toEqual([0]);
    expect(commands[0]).toBe('Pad 1 confirm');
    expect(controls.read(0).moveX).toBe(127);
  });

  it('joins the first pad as P2 once P1 has flown by keyboard, and only for an A', () => {
    const { plug, crew, controls, commands } = createTestCouch();
    crew.settle();
    const pad = plug(0);
    pad.tilt(1, 0);
    expect(controls.read(0).moveX).toBe(0);
    pad.press(A);
    expect(controls.players).toEqual([0, 1]);
    expect(commands).not.toContain('Pad 1 confirm');
    expect(controls.read(1).moveX).toBe(127);
  });

  it('says whose ship the next pad takes, until it would join', () => {
    const { gather, controls } = createTestCouch();
    expect(controls.awaitingPads).toEqual([0]);
    const pads = gather(3);
    expect(controls.awaitingPads).toEqual([]);
    for (const pad of pads.slice(1)) pad.unplug();
    expect(controls.awaitingPads).toEqual([1, 2]);
    controls.assign([3, 0, 1]);
    expect(controls.awaitingPads).toEqual([0, 1]);
  });

  it('leaves P1 to a key that was already down when the run began', () => {
    const { plug, devices, controls } = createTestCouch();
    devices.keyboard.press('KeyW');
    controls.read(0);
    plug(0).press(A);
    expect([0, 1].map((slot) => controls.deviceOf(slot))).toEqual(['keyboard', 'pad']);
  });

  it('never joins for the A of a bound pad, and refuses a fifth', () => {
    const { gather, plug, controls, notices } = createTestCouch();
    gather(2)[1].press(A);
    expect(controls.players).toEqual([0, 1]);
    for (const index of [2, 3, 4]) plug(index).press(A);
    expect(controls.players).toEqual([0, 1, 2, 3]);
    expect(notices.at(-1)).toMatch(/crew is full/);
  });

  it('takes back the lowest pilot whose pad has gone before it joins anyone', () => {
    const { gather, plug, controls } = createTestCouch();
    const pads = gather(3);
    pads[2].unplug();
    pads[1].unplug();
    expect(controls.deviceOf(1)).toBeUndefined();
    plug(3).press(A);
    expect(controls.players).toEqual([0, 1, 2]);
    expect([1, 2].map((slot) => controls.deviceOf(slot))).toEqual(['pad', undefined]);
  });

  it('joins the first pad at the seat on offer once a keyboard pilot has been added, and presses nothing', () => {
    const { plug, crew, controls, commands } = createTestCouch();
    controls.addArrowsPlayer();
    plug(0).press(A);
    expect(crew.seats.map((seat) => seat?.device?.name)).toEqual(['Keyboard', 'Arrow keys', 'Pad 1', undefined]);
    expect(commands).toEqual([]);
  });

  it.each([
    ['at its own index', 3, 'Pad'],
    ['at another, if it is the only one of its model', 2, 'DualSense'],
  ])('gives P4’s pad its own ship, and not P3’s, when it comes back %s', (_, index, id) => {
    const { gather, plug, controls } = createTestCouch();
    const [third, fourth] = [gather(3)[2], plug(3, { id })];
    fourth.press(A);
    third.unplug();
    fourth.unplug();
    plug(index, { id }).press(A);
    expect([2, 3].map((slot) => controls.deviceOf(slot))).toEqual([undefined, 'pad']);
  });

  it('keeps the A that joined out of the game', () => {
    const { plug, crew, controls } = createTestCouch();
    crew.settle();
    plug(0).press(A);
    expect(controls.read(1).buttons).toBe(Button.autoAim);
  });

  it('adds nobody while the run is closed, where a pad that is picked up flies P1', () => {
    const { plug, crew, controls } = createTestCouch();
    crew.settle();
    controls.joinable = false;
    const pad = plug(0);
    pad.press(A);
    pad.tilt(0, 1);
    expect(controls.players).toEqual([0]);
    expect(controls.read(0).moveY).toBe(127);
  });

  it('repeats a held direction in menus, and goes one way for a stick pushed askew', () => {
    const { gather, commands, poll } = createTestCouch();
    const [pad] = gather(1);
    pad.tilt(0.6, 0.8);
    expect(commands).toEqual(['Pad 1 confirm', 'Pad 1 down']);
    poll(30);
    expect(commands).toEqual(['Pad 1 confirm', 'Pad 1 down', 'Pad 1 down']);
    pad.tilt(0, 0);
    pad.press(START);
    expect(commands.at(-1)).toBe('Pad 1 pause');
  });
});

describe('odd pads', () => {
  it.each([
    ['is missing, as on an insecure page', undefined],
    [
      'is refused, as in a frame',
      () => {
        throw new DOMException('No.', 'SecurityError');
      },
    ],
  ])('flies by keyboard where the list of pads %s', (_, getGamepads) => {
    const { devices, controls } = createTestCouch();
    vi.stubGlobal('navigator', { getGamepads });
    devices.poller.poll(readPads(), 0);
    vi.unstubAllGlobals();
    devices.keyboard.press('KeyD');
    expect(controls.read(0).moveX).toBe(127);
  });

  it('works a pad at index 1 with nothing at index 0', () => {
    const { plug, controls } = createTestCouch();
    plug(1).tilt(-1, 0);
    expect(controls.read(0).moveX).toBe(-127);
  });

  it('takes two pads with the same id for two pads', () => {
    const { gather, controls } = createTestCouch();
    const [first, second] = gather(2);
    first.tilt(1, 0);
    second.tilt(0, 1);
    expect(controls.read(0)).toMatchObject({ moveX: 127, moveY: 0 });
    expect(controls.read(1)).toMatchObject({ moveX: 0, moveY: 127 });
  });

  it.each(['seen by a poll', 'reported only by an event', 'known only by its id'])(
    'lets a pad that takes another’s index drive nobody until it presses A, when the change is %s',
    (how) => {
      const { gather, plug, devices, controls } = createTestCouch();
      const [first] = gather(1);
      if (how === 'seen by a poll') first.unplug();
      if (how === 'reported only by an event') devices.poller.disconnect(0);
      const newcomer = plug(0, { id: how === 'known only by its id' ? 'Another pad' : 'Pad' });
      newcomer.tilt(1, 0);
      expect(controls.read(0).moveX).toBe(0);
      newcomer.press(A);
      expect(controls.read(0).moveX).toBe(127);
    },
  );

  it.each([
    ['a headset', { axes: [] }],
    ['a pedal with one axis', { axes: [1] }],
    ['a remote with no buttons', { axes: [1, 1], buttonCount: 0 }],
  ])('never lets %s join or steer', (_, shape) => {
    const { plug, crew, controls, commands } = createTestCouch();
    plug(0, shape).press(A);
    expect(crew.seats).toEqual([{ kind: 'player' }, undefined, undefined, undefined]);
    expect(controls.read(0).moveX).toBe(0);
    expect(commands).toEqual([]);
  });

  it.each([
    ['at once', 0],
    ['a poll late', 1],
  ])('joins one pilot for a pad that appears twice and reads the same %s', (_, lag) => {
    const { plug, crew, controls, commands, poll } = createTestCouch();
    crew.settle();
    const copies = [plug(0), plug(1)];
    for (const pressed of [true, false, true, false]) {
      copies[0].set(A, pressed);
      poll(lag);
      copies[1].set(A, pressed);
      poll(6);
    }
    expect(controls.players).toEqual([0, 1]);
    expect(commands).toEqual(['Pad 1 confirm']);
  });

  it('joins the second of two people who pressed A together at their next press', () => {
    const { plug, controls, poll } = createTestCouch();
    const pads = [plug(0), plug(1)];
    for (const pressed of [true, false]) {
      for (const pad of pads) pad.set(A, pressed);
      poll(5);
    }
    pads[1].press(A);
    expect(controls.players).toEqual([0, 1]);
  });
});

describe('a plugin’s source', () => {
  function pickUpPhone() {
    const thumbs = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 };
    const buzzes: number[] = [];
    const phone: InputDevice = {
      kind: 'pad',
      name: 'Phone',
      sample: () => thumbs,
      hint: (action) => `Tap ${action}`,
      rumble: (strength) => void buzzes.push(strength),
    };
    const hubs: InputHub[] = [];
    const provides = [inputSources.fill({ id: 'phones', start: (_, hub) => void hubs.push(hub) })];
    const couch = createTestCouch({ plugins: [{ id: 'phones', provides }] });
    couch.crew.settle();
    hubs[0].press(phone, 'confirm');
    return { ...couch, hub: hubs[0], phone, thumbs, buzzes };
  }

  it('joins, flies, drives menus, names its buttons and is rumbled', () => {
    const { hub, phone, thumbs, buzzes, controls, commands } = pickUpPhone();
    expect([hub.slotOf(phone), controls.hint('warp', 1)]).toEqual([1, 'Tap warp']);
    Object.assign(thumbs, { moveX: 9, buttons: Button.warp });
    expect(controls.read(1)).toMatchObject({ moveX: 127, buttons: Button.warp | Button.autoAim });
    hub.press(phone, 'down');
    controls.rumble(1, 0.5, 0.1);
    expect([commands, buzzes]).toEqual([['Phone down'], [0.5]]);
  });

  it('flies nothing while it is disconnected, and has the same ship when it returns', () => {
    const { hub, phone, thumbs, controls } = pickUpPhone();
    thumbs.moveX = 1;
    hub.disconnect(phone);
    expect([controls.deviceOf(1), controls.read(1).moveX]).toEqual([undefined, 0]);
    hub.connect(phone);
    expect([controls.deviceOf(1), controls.read(1).moveX]).toEqual(['pad', 127]);
  });

  it('is switched off when it throws, and leaves its ship to any free pad', () => {
    const { phone, plug, crew, controls, notices } = pickUpPhone();
    vi.spyOn(console, 'error').mockImplementationOnce(() => undefined);
    phone.sample = () => JSON.parse('{');
    expect(controls.read(1).moveX).toBe(0);
    expect(notices.at(-1)).toMatch(/phones.*switched off/);
    plug(0).press(A);
    expect(crew.seats[1]?.device?.name).toBe('Pad 1');
  });
});

describe('a device that comes back by itself', () => {
  const phone = (name: string): InputDevice => ({
    kind: 'pad',
    name,
    returns: true,
    sample: () => ({ moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 }),
    hint: () => 'OK',
  });

  it('joins without pressing anything, in the seat that it asks for if that is free', () => {
    const { hub, commands } = createTestCouch();
    const [ada, bo, cy, di, ed] = ['ada', 'bo', 'cy', 'di', 'ed'].map(phone);
    const seated = [hub.join(cy, 2), hub.join(ada), hub.join(bo, 2), hub.join(di), hub.join(ed)];
    expect(seated).toEqual([true, true, true, true, false]);
    expect([[ada, bo, cy, di, ed].map(hub.playerOf), commands]).toEqual([[0, 1, 2, 3, undefined], []]);
  });

  it('keeps its ship from newcomers until the crew is full', () => {
    const { hub, controls } = createTestCouch();
    const [ada, bo, cy, di, ed] = ['ada', 'bo', 'cy', 'di', 'ed'].map(phone);
    for (const device of [ada, bo]) hub.join(device);
    hub.disconnect(bo);
    expect(controls.awaitingPads).toEqual([]);
    for (const device of [cy, bo, di]) hub.join(device);
    expect([ada, bo, cy, di].map(hub.playerOf)).toEqual([0, 1, 2, 3]);
    hub.disconnect(bo);
    hub.join(ed);
    expect([ed, bo].map(hub.playerOf)).toEqual([1, undefined]);
  });

  it('gives up its seat when it leaves, and the first goes back to the keyboard', () => {
    const { hub, controls, crew, notices } = createTestCouch();
    const [ada, bo] = ['ada', 'bo'].map(phone);
    for (const device of [ada, bo]) hub.join(device);
    for (const device of [ada, bo]) hub.leave(device);
    expect([controls.players, crew.seats[0], notices]).toEqual([[0], { kind: 'player' }, ['P2 joined.']]);
  });
});
