import type { Host } from '@fourship/core/sim';
import { gameSession } from '../loop/session.ts';
import type { Page } from '../page.ts';
import { gameAudio } from '../platform/audio.ts';
import { isTextField } from '../shell/fields.ts';
import { gameNotices } from '../shell/notices.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { claimPads } from './claim-pads.ts';
import { gameControls } from './create-controls.ts';
import { gameCrew } from './crew.ts';
import { gameDevices } from './devices.ts';
import { showTouchControls } from './touch-controls.ts';

/** Frames can be slow, and a tap on a pad between two of them must not be missed. */
const PAD_POLL_MS = 16;

/** Chromium's way to learn what is printed on the keys. */
interface LayoutReader {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

function connectKeyboard({ get }: Host): void {
  const [devices, crew, stack, controls] = [get(gameDevices), get(gameCrew), get(screenStack), get(gameControls)];

  function keyDown(event: KeyboardEvent): void {
    const { side, command } = devices.keyboard.lookUp(event.code);
    if (event.metaKey || (!command && (event.ctrlKey || event.altKey))) return;
    if (devices.capture && (event.repeat || devices.capture(side, event.code))) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    if (isTextField(event.target)) return;
    devices.noteUse(side);
    if (!command) return;
    devices.keyboard.press(event.code);
    if (!get(gameSession).driver || stack.takesControlsOf(controls.slotOf(side))) return;
    crew.settle(side);
    if (!stack.top && !event.ctrlKey && !event.altKey) event.preventDefault();
  }

  addEventListener('keydown', keyDown, { capture: true });
  addEventListener(
    'keyup',
    // macOS sends no keyup for a key that is let go while Command is down.
    ({ code, key }) => (key === 'Meta' ? devices.keyboard.releaseAll() : devices.keyboard.release(code)),
    { capture: true },
  );
  addEventListener('blur', () => devices.keyboard.releaseAll());
  (navigator as LayoutReader).keyboard?.getLayoutMap?.().then(
    (layout) => (controls.layout = layout),
    () => undefined,
  );
}

function connectPointer({ get }: Host, { canvas }: Page): void {
  const devices = get(gameDevices);
  const { mouse } = devices;

  function follow({ type, pointerType, clientX, clientY, buttons }: PointerEvent): void {
    if (pointerType !== 'mouse') return type === 'pointerdown' ? devices.noteUse('touch') : undefined;
    mouse.held = (buttons & 1) !== 0;
    // Browsers also send a move when the page changes under a mouse that is still.
    if (type !== 'pointerdown' && clientX === mouse.x && clientY === mouse.y) return;
    Object.assign(mouse, { x: clientX, y: clientY, stirred: true });
    devices.noteUse('keyboard');
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) addEventListener(type, follow, true);
  addEventListener('blur', () => (mouse.held = false));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}

/** Feeds the devices from the page's events. */
export function connectDevices(host: Host, page: Page): void {
  const [devices, controls] = [host.get(gameDevices), host.get(gameControls)];
  connectKeyboard(host);
  connectPointer(host, page);
  showTouchControls(host, page.touch);
  claimPads(devices, host.get(gameCrew), controls, host.get(gameNotices).show);
  addEventListener('gamepaddisconnected', ({ gamepad }: Partial<GamepadEvent>) => {
    if (gamepad) devices.poller.disconnect(gamepad.index);
  });
  setInterval(() => devices.pollPads(performance.now()), PAD_POLL_MS);
  devices.padCommands.on(({ command }) => (command === 'confirm' ? host.get(gameAudio).wake() : undefined));

  const { dataset } = document.documentElement;
  function reflect(): void {
    dataset.lastInput = controls.deviceOf();
    // The sticks stay under one pilot's thumbs while another uses a pad.
    const byTouch = controls.deviceOf(controls.slotOf('touch')) === 'touch';
    dataset.input = byTouch ? 'touch' : dataset.lastInput;
  }
  controls.onChange(reflect);
  if (matchMedia('(pointer: coarse)').matches) devices.noteUse('touch');
  reflect();
}
