import type { Host } from '@fourship/core/sim';
import { audio } from '@fourship/core/view';
import { guardDoublePresses, type InputDevice, type MenuCommand } from '@fourship/kit/view';
import { gameControls } from '../input/create-controls.ts';
import { gameDevices } from '../input/devices.ts';
import { resultsScreen, titleScreen } from '../screens/index.ts';
import { backActionOf } from './back-action.ts';
import { adjustField, isTextField } from './fields.ts';
import { cursorOfScreen, leaveTextField, moveCursor, type Cursor } from './focus.ts';
import { gameShell } from './game-shell.ts';
import { drivenBy } from './may-drive.ts';
import { menuCommandFor } from './menu-keys.ts';
import { playMenuSound } from './menu-sounds.ts';
import { cursorOfPane } from './panes.ts';
import { screenStack, type OpenScreen } from './screen-stack.ts';

function operate(screen: HTMLElement, cursor: Cursor, command: Exclude<MenuCommand, 'back' | 'pause'>): void {
  const control = cursor.current() ?? null;
  if (command === 'confirm') {
    // A pad cannot type, so it goes on to whatever is next.
    if (isTextField(control)) moveCursor(screen, cursor, 'down');
    else if (control instanceof HTMLSelectElement) adjustField(control, 1);
    else control?.click();
  } else if (command === 'up' || command === 'down' || !adjustField(control, command === 'right' ? 1 : -1)) {
    moveCursor(screen, cursor, command);
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drives the top screen in `root` from pads and keys, and keeps out any device that may not drive it. */
export function driveMenus(host: Host, root: HTMLElement): void {
  const { get } = host;
  const [stack, devices, controls, shell] = [get(screenStack), get(gameDevices), get(gameControls), get(gameShell)];
  /** The screen that the last fresh press went to. What was held from before it opened never repeats into it. */
  let pressedOn: OpenScreen | undefined;
  let pointedAt: OpenScreen | undefined;

  function partFor(device: InputDevice, aimedAt?: Element): HTMLElement | undefined {
    const screen = root.lastElementChild;
    return screen instanceof HTMLElement ? drivenBy(host, screen, device, aimedAt) : undefined;
  }

  function goBack(device: InputDevice, orPause: boolean): void {
    const [{ top }, part] = [stack, partFor(device)];
    const back = top && part && backActionOf(top, root, part === root.lastElementChild ? undefined : part);
    if (!back) return orPause || top ? shell.pause(controls.slotOf(device)) : undefined;
    playMenuSound(get(audio), 'back');
    back();
  }

  function press(device: InputDevice, command: MenuCommand, repeat: boolean): void {
    const screen = root.lastElementChild;
    if (command === 'back') return repeat ? undefined : goBack(device, device.kind !== 'pad');
    if (command === 'pause') {
      // Where there is nothing to pause, Start starts.
      const start = screen?.querySelector<HTMLElement>('[data-start]');
      if (start) return start.click();
      const starts = [titleScreen, resultsScreen].some(({ id }) => id === stack.top?.screen.id);
      return starts ? press(device, 'confirm', false) : shell.togglePause(controls.slotOf(device));
    }
    const part = partFor(device);
    if (!part || !(screen instanceof HTMLElement)) return;
    if (repeat && (command === 'confirm' || pressedOn !== stack.top)) return;
    pressedOn = stack.top;
    if (command !== 'confirm') playMenuSound(get(audio), 'move');
    operate(screen, part === screen ? cursorOfScreen(screen) : cursorOfPane(screen, part), command);
  }

  function navigateByKey(event: KeyboardEvent): void {
    const key = devices.keyboard.lookUp(event.code);
    const confirms = devices.keyboard.confirms(event.code);
    const goesBack = devices.keyboard.goesBack(event.code);
    const command = menuCommandFor(event, { flies: key.command, confirms, goesBack, kind: stack.top?.screen.kind });
    // Space is pressed all the time in flight, so it must never also answer a prompt.
    if (event.code === 'Space' && stack.top?.screen.kind === 'prompt' && !isTextField(event.target))
      event.preventDefault();
    if (!command) return;
    event.preventDefault();
    // In a field, Esc means "I have done typing", and must not throw away the screen with what was typed.
    const screen = root.lastElementChild;
    if (command === 'back' && screen instanceof HTMLElement && leaveTextField(screen)) return;
    press(key.device, command, event.repeat);
  }

  function guardKey(event: KeyboardEvent): void {
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code);
    if (forBrowser) return;
    // A field in a pane takes every key, whichever side of the keyboard it is on.
    const isText = isTextField(event.target) && root.querySelector('[data-pane] :focus') !== null;
    if (
      stack.top &&
      !devices.keyboard.goesBack(event.code) &&
      !isText &&
      !partFor(devices.keyboard.lookUp(event.code).device)
    )
      return swallow(event);
    if (event.eventPhase === Event.AT_TARGET) return navigateByKey(event);
    // Added afresh so that it runs after every listener of a screen's own, which may keep the key for itself.
    removeEventListener('keydown', navigateByKey);
    addEventListener('keydown', navigateByKey);
  }

  devices.commands.on(({ device, command, repeat }) => {
    // Two pilots who press at the same moment have not pressed twice.
    presses.note(`${controls.slotOf(device)} ${command}`);
    press(device, command, repeat);
  });
  addEventListener('keydown', guardKey, true);
  function notePointer({ pointerType, target }: PointerEvent): void {
    const device = pointerType === 'mouse' ? devices.keyboard.sides.keyboard : devices.touch;
    pointedAt = partFor(device, target as Element) ? stack.top : undefined;
  }
  root.addEventListener('pointerdown', notePointer, true);
  // A click with no `detail` came from a key or from assistive technology, and not from a pointer.
  const guardClick = (event: MouseEvent): void => {
    if (event.detail > 0 ? pointedAt !== stack.top : !stack.top?.ready) swallow(event);
  };
  root.addEventListener('click', guardClick, true);
  root.addEventListener('mousedown', guardClick, true);
  // After the guard above, so that a press which was kept out is not taken for the first of two.
  const presses = guardDoublePresses(root);
  root.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, input, summary')) playMenuSound(get(audio), 'confirm');
  });
}
