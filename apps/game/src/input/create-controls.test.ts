import { Button, ticksIn } from '@fourship/core/sim';
import { describe, expect, it } from 'vitest';
import { rebind } from './bindings.ts';
import { A, blankScreen, createTestCouch, RB } from './couch.fixture.ts';
import { remappingOfKeys, remappingOfPad } from './remapping.ts';

const STILL = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: Button.autoAim };

describe('sticks', () => {
  it('keeps still for a stick that rests at (0.15, 0.10)', () => {
    const { gather, controls } = createTestCouch();
    gather(1)[0].tilt(0.15, 0.1, 0.15, 0.1);
    expect(controls.read(0)).toEqual(STILL);
  });

  it('has a round dead zone, starts gently outside it and reaches full speed', () => {
    const { gather, controls } = createTestCouch();
    const [pad] = gather(1);
    pad.tilt(0.17, 0.17);
    const gentle = controls.read(0);
    expect(gentle.moveX).toBe(gentle.moveY);
    expect(gentle.moveX).toBeGreaterThan(0);
    expect(gentle.moveX).toBeLessThan(10);
    pad.tilt(0.95, 0);
    expect(controls.read(0).moveX).toBe(127);
    pad.tilt(1, 1);
    expect(controls.read(0)).toMatchObject({ moveX: 90, moveY: 90 });
  });

  it.each([[[0, 0, -1, 0, 0, -1]], [[-1, -1, -1, -1]], [[0, 0, 3.2857, Number.NaN]]])(
    'sees no aim or movement on an unmapped pad that rests at %j',
    (axes) => {
      const { plug, controls, notices, poll } = createTestCouch();
      plug(0, { mapping: '', axes }).press(A);
      controls.read(0);
      poll(50);
      expect(controls.read(0)).toEqual(STILL);
      expect(notices).toEqual([expect.stringMatching(/Map it in Settings/)]);
    },
  );

  it('aims and warps with an unmapped pad once it has been mapped', () => {
    const { plug, devices, settings, controls } = createTestCouch();
    const pad = plug(0, { mapping: '', axes: [0, 0, -1, 0, 0, -1] });
    pad.press(A);
    const remapping = remappingOfPad(devices.poller.pads[0], devices, settings);
    const wanted = ['aimRight', 'warp'] as const;
    let next = 0;
    devices.capture = (_, control) => !remapping.bind(wanted[next++], control);
    pad.tilt(0, 0, -1, 1, 0, -1);
    pad.tilt(0, 0, -1, 1, 0, 1);
    controls.read(0);
    expect(controls.read(0)).toMatchObject({ aimX: 127, buttons: Button.warp });
    pad.tilt(0, 0, -1, 0, 0, -1);
    controls.read(0);
    expect(controls.read(0)).toMatchObject({ aimX: 0, buttons: 0 });
  });
});

describe('a d-pad that is one axis', () => {
  it.each([9 / 7, 23 / 7])('steers eight ways and works menus, when it rests at %f', (rest) => {
    const { plug, controls, commands } = createTestCouch();
    const pad = plug(0, { mapping: '', axes: [0, 0, rest] });
    const ways = [0, 1, 2, 3, 4, 5, 6, 7].map((step) => {
      pad.tilt(0, 0, step / 3.5 - 1);
      const { moveX, moveY } = controls.read(0);
      pad.tilt(0, 0, rest);
      return `${Math.sign(moveX)},${Math.sign(moveY)}`;
    });
    expect(ways).toEqual(['0,-1', '1,-1', '1,0', '1,1', '0,1', '-1,1', '-1,0', '-1,-1']);
    expect(commands.filter((_, step) => step % 2 === 0)).toEqual(
      ['up', 'right', 'down', 'left'].map((way) => `Pad 1 ${way}`),
    );
    expect(controls.read(0)).toEqual(STILL);
  });
});

describe('auto-aim', () => {
  it('is on until a stick aims, and again after two seconds without', () => {
    const { gather, controls } = createTestCouch();
    const [pad] = gather(1);
    expect(controls.read(0)).toEqual(STILL);
    pad.tilt(0, 0, 0, -1);
    expect(controls.read(0)).toMatchObject({ aimY: -127, buttons: 0 });
    pad.tilt(0, 0, 0, 0);
    const auto = Array.from({ length: 200 }, () => controls.read(0).buttons === Button.autoAim);
    expect(auto.indexOf(true) + 1).toBe(ticksIn(2));
  });

  it('takes over from a resting mouse with no silent gap, but never while its button is held', () => {
    const { devices, controls } = createTestCouch();
    Object.assign(devices.mouse, { x: 40, y: 100, stirred: true });
    const inputs = Array.from({ length: 200 }, () => controls.read(0));
    expect(inputs[0]).toMatchObject({ aimX: -127, aimY: 0, buttons: 0 });
    expect(inputs.every(({ aimX, buttons }) => (aimX === -127) !== (buttons === Button.autoAim))).toBe(true);
    expect(inputs.at(-1)).toEqual(STILL);
    devices.mouse.held = true;
    expect(Array.from({ length: 200 }, () => controls.read(0).aimX).at(-1)).toBe(-127);
  });
});

describe('keys', () => {
  it('keeps a tap that is shorter than a tick until it is read, once', () => {
    const { devices, controls } = createTestCouch();
    devices.keyboard.press('Space');
    devices.keyboard.release('Space');
    expect(controls.read(0).buttons & Button.warp).toBe(Button.warp);
    expect(controls.read(0)).toEqual(STILL);
  });

  it('gives the arrows to P1 until a second keyboard pilot takes them, who auto-aims', () => {
    const { devices, controls } = createTestCouch();
    devices.keyboard.press('ArrowLeft');
    expect(controls.read(0).moveX).toBe(-127);
    expect(controls.addArrowsPlayer()).toBe(1);
    expect(controls.addArrowsPlayer()).toBeUndefined();
    for (const code of ['Period', 'Slash', 'Enter']) devices.keyboard.press(code);
    expect(controls.read(0)).toEqual(STILL);
    devices.mouse.held = true;
    const buttons = Button.warp | Button.decoy | Button.interact | Button.autoAim;
    expect(controls.read(1)).toEqual({ ...STILL, moveX: -127, buttons });
    expect([0, 1].map((slot) => controls.hint('confirm', slot))).toEqual(['E', 'Enter']);
  });

  it('swaps a remapped key with the command that had it, and refuses one that is not free', () => {
    const { devices, settings, controls } = createTestCouch();
    const remapping = remappingOfKeys('keyboard', devices, settings);
    expect(remapping.bind('warp', 'KeyQ')).toBeUndefined();
    expect(remapping.bind('warp', 'ControlLeft')).toMatch(/browser needs/);
    expect(remapping.bind('warp', 'Period')).toMatch(/other keyboard pilot/);
    devices.keyboard.press('Space');
    expect(controls.read(0).buttons).toBe(Button.decoy | Button.autoAim);
    expect(controls.hint('warp')).toBe('Q');
  });
});

describe('the two sides of the keyboard', () => {
  const sidesOf = ({ devices, settings }: ReturnType<typeof createTestCouch>) =>
    (['keyboard', 'arrows'] as const).map((side) => remappingOfKeys(side, devices, settings));

  it('never share a key after one is restored: the other goes back to its own, and is told', () => {
    const [first, second] = sidesOf(createTestCouch());
    first.bind('warp', 'KeyF');
    second.bind('warp', 'Space');
    second.bind('decoy', 'KeyM');
    expect(first.restore()).toMatch(/other keyboard pilot/);
    expect([first.bindings().warp, second.bindings().warp, second.bindings().decoy]).toEqual([
      ['Space'],
      ['Period'],
      ['KeyM'],
    ]);
  });

  it('keep what two tabs have each remapped, and still share no key', async () => {
    const tabs = [createTestCouch(), createTestCouch({ sameBrowser: true })];
    const [[first], [again, second]] = tabs.map(sidesOf);
    first.bind('warp', 'KeyF');
    first.bind('reload', 'KeyK');
    await tabs[0].settings.change(() => ({}));
    again.bind('decoy', 'KeyG');
    second.bind('warp', 'KeyK');
    await tabs[1].settings.change(() => ({}));
    await tabs[0].settings.refresh();
    expect(first.bindings()).toMatchObject({ warp: ['KeyF'], decoy: ['KeyG'], reload: ['KeyR'] });
    expect(second.bindings().warp).toEqual(['KeyK']);
  });
});

it('lets the number pad’s Enter stand in for the other until it is mapped', () => {
  const { devices, settings, controls } = createTestCouch();
  controls.addArrowsPlayer();
  devices.keyboard.press('NumpadEnter');
  expect(controls.read(1).buttons).toBe(Button.interact | Button.autoAim);
  remappingOfKeys('arrows', devices, settings).bind('warp', 'NumpadEnter');
  expect(controls.read(1).buttons).toBe(Button.warp | Button.autoAim);
});

describe('screens', () => {
  it('takes only its owner’s controls for a prompt, everyone’s for a menu and nobody’s for a bar', () => {
    const { gather, stack, controls } = createTestCouch();
    for (const pad of gather(2)) pad.tilt(1, 0);
    const moving = (kind: Parameters<typeof blankScreen>[0]) => {
      stack.closeAll();
      stack.push(blankScreen(kind), undefined, { owner: 1 });
      return [0, 1].filter((player) => controls.read(player).moveX !== 0);
    };
    expect([moving('prompt'), moving('menu'), moving('bar'), moving('cover')]).toEqual([[0], [], [0, 1], []]);
  });

  it('delivers neither a tap made under a cover nor the key that closed it', () => {
    const { gather, devices, stack, controls } = createTestCouch();
    const [pad] = gather(1);
    const close = stack.push(blankScreen('cover'), undefined);
    pad.press(RB);
    devices.keyboard.press('Space');
    close();
    expect([controls.read(0), controls.read(0)]).toEqual([STILL, STILL]);
    devices.keyboard.release('Space');
    controls.read(0);
    devices.keyboard.press('Space');
    expect(controls.read(0).buttons & Button.warp).toBe(Button.warp);
  });

  it.each(['menu', 'prompt', 'bar', 'cover'] as const)('never delivers the Enter or the A that closed a %s', (kind) => {
    const { gather, devices, stack, controls, poll } = createTestCouch();
    const [pad] = gather(1);
    controls.addArrowsPlayer();
    const close = stack.push(blankScreen(kind), undefined);
    devices.keyboard.press('Enter');
    pad.set(A, true);
    poll();
    close();
    expect([0, 1, 0, 1].map((player) => controls.read(player))).toEqual([STILL, STILL, STILL, STILL]);
  });

  it.each([
    ['goes on with a revive that is held through a level-up', false, Button.interact],
    ['ends it if the button is let go and then picks the card', true, 0],
  ])('%s', (_, letGo, expected) => {
    const { devices, stack, controls } = createTestCouch();
    devices.keyboard.press('KeyE');
    controls.read(0);
    const close = stack.push(blankScreen('prompt'), undefined);
    if (letGo) devices.keyboard.release('KeyE');
    controls.read(0);
    devices.keyboard.press('KeyE');
    controls.read(0);
    close();
    expect(controls.read(0).buttons & Button.interact).toBe(expected);
  });

  it('rumbles only that pilot’s pad, and stops every pad for a cover', () => {
    const { gather, stack, settings, controls, rumbles } = createTestCouch();
    gather(2);
    controls.rumble(1, 1, 0.1);
    void settings.change(() => ({ rumble: false }));
    controls.rumble(1, 1, 0.1);
    void settings.change(() => ({ rumble: true }));
    stack.push(blankScreen('cover'), undefined);
    controls.rumble(0, 1, 0.1);
    expect(rumbles).toEqual(['1 rumbles', '0 stops', '1 stops']);
  });
});

describe('hints', () => {
  it('follow the device that each pilot last used', () => {
    const { plug, hub, devices, controls } = createTestCouch();
    const hints = (slot: number) => (['move', 'warp', 'confirm'] as const).map((action) => controls.hint(action, slot));
    expect(hints(0)).toEqual(['WASD', 'Space', 'Enter']);
    plug(0).press(A);
    plug(1, { id: 'DualSense (Vendor: 054c)' }).press(A);
    expect(hints(0)).toEqual(['Left stick', 'RB', 'A']);
    expect(hints(1)).toEqual(['Left stick', 'R1', '✕']);
    hub.press(devices.touch);
    expect(hints(0)).toEqual(['Left thumb', 'Warp', 'Tap']);
  });

  it('name the button that joins as the pads in use do, and a free one first', () => {
    const { plug, controls } = createTestCouch();
    expect(controls.joinButton).toBe('A');
    plug(0, { id: 'DualSense (Vendor: 054c)' }).press(A);
    expect(controls.joinButton).toBe('✕');
    plug(1, { id: 'Pro Controller (Vendor: 057e)' }).press(RB);
    expect(controls.joinButton).toBe('B');
  });

  it('name the keys as they are printed on an AZERTY keyboard', () => {
    const { devices, controls } = createTestCouch();
    devices.keyboard.layout.value = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a' }));
    expect([controls.hint('move'), controls.hint('decoy')]).toEqual(['ZQSD', 'A']);
  });
});

it.each(['confirm', 'interact'] as const)('never moves Pause onto a button in use, when %s takes Start', (command) => {
  const STANDARD_PAD = createTestCouch().devices.scheme.defaults.standardPad;
  expect(rebind(STANDARD_PAD, {}, command, 'b9')).toEqual({ [command]: ['b9'], pause: [] });
  expect(rebind(STANDARD_PAD, {}, 'reload', 'b9')).toEqual({ reload: ['b9'], pause: ['b2'] });
});
