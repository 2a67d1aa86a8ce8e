import type { Host } from '@fourship/core/sim';
import type { InputHub } from '@fourship/kit/view';
import { gameSession } from '../loop/session.ts';
import { isTextField } from '../shell/fields.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameCrew } from './crew.ts';
import { gameDevices, type Devices } from './devices.ts';

/** Chromium's way to learn what is printed on the keys. */
interface LayoutReader {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

function followMouse({ mouse, keyboard }: Devices, hub: InputHub): void {
  function follow({ type, pointerType, clientX, clientY, buttons }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    mouse.held = (buttons & 1) !== 0;
    // Browsers also send a move when the page changes under a mouse that is still.
    if (type !== 'pointerdown' && clientX === mouse.x && clientY === mouse.y) return;
    Object.assign(mouse, { x: clientX, y: clientY, stirred: true });
    hub.press(keyboard.sides.keyboard);
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) addEventListener(type, follow, true);
  addEventListener('blur', () => (mouse.held = false));
}

/** The keyboard's two sides and the mouse. The shell takes keys for menus itself, as a screen may keep any of them. */
export function startKeyboard({ get }: Host, hub: InputHub, canvas: HTMLElement): void {
  const [devices, crew, stack] = [get(gameDevices), get(gameCrew), get(screenStack)];
  const { keyboard, scheme } = devices;

  function keyDown(event: KeyboardEvent): void {
    const { device, command } = keyboard.lookUp(event.code);
    if (event.metaKey || (!command && (event.ctrlKey || event.altKey))) return;
    if (devices.capture && (event.repeat || devices.capture(device, event.code))) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    if (isTextField(event.target)) return;
    hub.connect(keyboard.sides.arrows);
    hub.press(device);
    if (!command) return;
    // A key that went down in a text field is first seen here as it repeats.
    if (!event.repeat || !scheme.actions.some(({ id }) => id === command)) keyboard.press(event.code);
    if (!get(gameSession).driver || stack.takesControlsOf(hub.slotOf(device))) return;
    crew.settle(device);
    if (!stack.top && !event.ctrlKey && !event.altKey) event.preventDefault();
  }

  hub.connect(keyboard.sides.keyboard);
  // A phone has no keys for a second pilot until one is pressed.
  if (matchMedia('(any-pointer: fine), (not (pointer: coarse))').matches) hub.connect(keyboard.sides.arrows);
  addEventListener('keydown', keyDown, { capture: true });
  addEventListener(
    'keyup',
    // macOS sends no keyup for a key that is let go while Command is down.
    ({ code, key }) => (key === 'Meta' ? keyboard.releaseAll() : keyboard.release(code)),
    { capture: true },
  );
  addEventListener('blur', () => keyboard.releaseAll());
  (navigator as LayoutReader).keyboard?.getLayoutMap?.().then(
    (layout) => (keyboard.layout.value = layout),
    () => undefined,
  );
  followMouse(devices, hub);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
