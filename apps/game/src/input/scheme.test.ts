import { Button } from '@fourship/core/sim';
import { AUTO_AIM } from '@fourship/kit/sim';
import { actions, AIM_STICK, type ButtonAction } from '@fourship/kit/view';
import { describe, expect, test } from 'vitest';
import sample from '../settings/settings-v1.sample.json';
import { createTestCouch, RB } from './couch.fixture.ts';
import { listControls } from './list-controls.ts';
import { remappingOfKeys, remappingOfPad } from './remapping.ts';

const DASH: ButtonAction = {
  id: 'dash',
  bit: 64,
  label: 'Dash',
  keys: ['KeyF'],
  secondKeys: ['Comma'],
  pad: ['Y', 'RT'],
};
const Y = 3;
const declaring = (id: string, ...declared: (ButtonAction | typeof AIM_STICK)[]) => ({
  id,
  provides: [actions.fill(...declared)],
});
const hockey = (options = {}) => createTestCouch({ game: declaring('hockey', DASH), ...options });

describe('a game with one action and no aim stick', () => {
  test('has it on both sides of the keyboard and on a pad, and nothing else', () => {
    const { devices, controls, gather } = hockey();
    const [pad] = gather(1);
    pad.tilt(0, 0, 1, 0);
    pad.press(RB);
    expect(controls.read(0)).toEqual({ moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 });
    pad.press(Y);
    expect(controls.read(0).buttons).toBe(64);

    const keys = hockey();
    keys.controls.addArrowsPlayer();
    Object.assign(keys.devices.mouse, { x: 300, y: 100, stirred: true });
    for (const code of ['Space', 'KeyQ', 'Comma']) keys.devices.keyboard.press(code);
    expect([0, 1].map((player) => keys.controls.read(player))).toMatchObject([
      { aimX: 0, buttons: 0 },
      { buttons: 64 },
    ]);
    keys.devices.keyboard.press('KeyF');
    expect(keys.controls.read(0).buttons).toBe(64);
    expect(devices.touch.hint('dash')).toBe('Dash');
  });

  test('offers only that to remap, and lists only that as help', () => {
    const { devices, settings, gather, controls, arrows } = hockey();
    gather(1);
    const labels = ({ commands, labelOf }) => commands.map(labelOf).slice(4);
    expect(labels(remappingOfKeys('keyboard', devices, settings))).toEqual(['Dash']);
    const remapping = remappingOfPad(devices.poller.pads[0], devices, settings);
    expect(labels(remapping)).toEqual(['Dash', 'Confirm', 'Go back', 'Pause']);
    remapping.bind('dash', 'b4');
    const help = (hint) => listControls(devices.scheme, hint).map(({ label, control }) => `${label} ${control}`);
    expect(help((action) => controls.hint(action, 0))).toEqual(['Move Left stick', 'Dash LB']);
    expect(help(arrows.hint)).toEqual(['Move Arrows', 'Dash ,']);
    expect(['warp', 'aim', 'constructor'].map((action) => controls.hint(action, 0))).toEqual(
      Array(3).fill('Not mapped'),
    );
  });

  test('lets two keyboard pilots each confirm', () => {
    const { devices, controls, keyboard, arrows } = hockey();
    expect(devices.keyboard.confirms('KeyE')).toBe(false);
    controls.addArrowsPlayer();
    expect([keyboard.hint('confirm'), arrows.hint('confirm')]).toEqual(['E', 'Enter']);
    expect(['KeyE', 'KeyF'].map((code) => devices.keyboard.confirms(code))).toEqual([true, false]);
  });
});

test('an aim stick brings auto-aim with it', () => {
  const { controls, gather } = createTestCouch({ game: declaring('hockey', AIM_STICK) });
  const [pad] = gather(1);
  expect(controls.read(0).buttons).toBe(AUTO_AIM);
  pad.tilt(0, 0, 1, 0);
  expect(controls.read(0)).toMatchObject({ aimX: 127, buttons: 0 });
});

test("a game that declares nothing shows no action, and still gets core's released bits", () => {
  const { devices, controls, settings } = createTestCouch({ game: { id: 'old' } });
  expect(remappingOfKeys('keyboard', devices, settings).commands).toEqual(['up', 'down', 'left', 'right']);
  devices.keyboard.press('Space');
  expect(controls.read(0).buttons).toBe(Button.warp | Button.autoAim);
});

describe('saved remaps', () => {
  test('of the first release work as they did, and outlast a build that lacks their actions', async () => {
    await createTestCouch().settings.change(() => sample.values);
    const other = hockey({ sameBrowser: true });
    await other.settings.refresh();
    remappingOfKeys('keyboard', other.devices, other.settings).bind('dash', 'ShiftLeft');
    await other.settings.change(() => ({}));

    const { devices, controls, settings, arrows } = createTestCouch({ sameBrowser: true });
    await settings.refresh();
    devices.keyboard.press('ShiftLeft');
    expect(controls.read(0).buttons).toBe(Button.warp | Button.autoAim);
    expect(arrows.hint('reload')).toBe(',');
    expect(settings.current.pads).toEqual(sample.values.pads);
  });

  test("keep their key when a new plugin's action has it as its default", async () => {
    const { devices, controls, settings, keyboard } = createTestCouch({
      plugins: [declaring('hockey', { ...DASH, secondKeys: ['Semicolon'], pad: ['L3'] })],
    });
    await settings.change(() => ({ keyboard: { warp: ['KeyF'] } }));
    devices.keyboard.press('KeyF');
    expect(controls.read(0).buttons).toBe(Button.warp | Button.autoAim);
    expect(keyboard.hint('dash')).toBe('Not mapped');
  });
});

describe('start-up stops', () => {
  const BLOCK = { id: 'block', bit: 1, label: 'Block' };
  test.each([
    [{ bit: 64 }, 'The button bit 64'],
    [{ keys: ['Comma'] }, 'The key Comma'],
    [{ pad: ['Y'] }, 'The pad button Y'],
  ])('with both names when two plugins claim %o', (claim, what) => {
    expect(() => hockey({ plugins: [declaring('shields', { ...BLOCK, ...claim })] })).toThrow(
      `${what} is claimed by the action "dash" of "hockey" and by the action "block" of "shields"`,
    );
  });

  test.each([
    [{ id: 'dash' }, 'The id "dash" is claimed'],
    [{ id: 'pause' }, 'an id that the game itself uses'],
    [{ bit: AUTO_AIM }, 'has the bit 16: use one of 1, 2, 4, 8, 32, 64, 128'],
    [{ bit: 3 }, 'has the bit 3'],
    [{ keys: ['g'] }, 'use a KeyboardEvent.code'],
    [{ secondKeys: ['KeyW'] }, 'which moves or pauses'],
    [{ keys: ['KeyG'], secondKeys: ['KeyG'] }, 'gives both keyboard pilots KeyG'],
    [{ pad: ['Start'] }, 'has the pad button "Start"'],
  ])('for an action with %o', (fault, message) => {
    expect(() => hockey({ plugins: [declaring('shields', { ...BLOCK, ...fault })] })).toThrow(message);
  });

  test('for a fifth button under one thumb', () => {
    const four = [1, 2, 4, 8].map((bit) => ({ id: `block${bit}`, bit, label: 'Block' }));
    expect(() => hockey({ plugins: [declaring('shields', ...four)] })).toThrow('"block8" of "shields" has no room');
  });
});
