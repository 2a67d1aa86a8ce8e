import type { Host } from '@fourship/core/sim';
import { audio } from '@fourship/core/view';
import { gameControls } from '../input/create-controls.ts';
import { gameCrew, type Device } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import type { MenuCommand } from '../input/pad-poller.ts';
import { resultsScreen, titleScreen } from '../screens/index.ts';
import { gameShell } from './create-shell.ts';
import { adjustField, isTextField } from './fields.ts';
import { currentControl, moveFocus } from './focus.ts';
import { menuCommandFor } from './menu-keys.ts';
import { playMenuSound } from './menu-sounds.ts';
import { screenStack, type OpenScreen } from './screen-stack.ts';

function operate(screen: HTMLElement, command: Exclude<MenuCommand, 'back' | 'pause'>): void {
  const control = currentControl(screen) ?? null;
  if (command === 'confirm') {
    // A pad cannot type, so it goes on to whatever is next.
    if (isTextField(control)) moveFocus(screen, 'down');
    else if (control instanceof HTMLSelectElement) adjustField(control, 1);
    else control?.click();
  } else if (command === 'up' || command === 'down' || !adjustField(control, command === 'right' ? 1 : -1)) {
    moveFocus(screen, command);
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drives the top screen in `root` from pads and keys, and keeps out any device that may not drive it. */
export function driveMenus({ get }: Host, root: HTMLElement): void {
  const [stack, devices, controls, shell] = [get(screenStack), get(gameDevices), get(gameControls), get(gameShell)];
  /** The screen that the last fresh press went to. What was held from before it opened never repeats into it. */
  let pressedOn: OpenScreen | undefined;
  let pointedAt: OpenScreen | undefined;

  function mayDrive(device: Device): boolean {
    const owner = stack.top?.options.owner;
    const anyone = owner === undefined || controls.deviceOf(owner) === undefined;
    return stack.top?.ready === true && (anyone || controls.slotOf(device) === owner);
  }

  function goBack(device: Device, orPause: boolean): void {
    const { top } = stack;
    const back = top?.options.onBack ?? (top?.screen.kind === 'menu' ? top.close : undefined);
    if (!back || !mayDrive(device)) return orPause || top ? shell.pause(controls.slotOf(device)) : undefined;
    playMenuSound(get(audio), 'back');
    back();
  }

  function press(device: Device, command: MenuCommand, repeat: boolean): void {
    if (command === 'back') return repeat ? undefined : goBack(device, typeof device === 'string');
    if (command === 'pause') {
      // Where there is nothing to pause, Start starts.
      const starts = [titleScreen, resultsScreen].some(({ id }) => id === stack.top?.screen.id);
      return starts ? press(device, 'confirm', false) : shell.togglePause(controls.slotOf(device));
    }
    if (!mayDrive(device) || (repeat && (command === 'confirm' || pressedOn !== stack.top))) return;
    pressedOn = stack.top;
    if (command !== 'confirm') playMenuSound(get(audio), 'move');
    const screen = root.lastElementChild;
    if (screen instanceof HTMLElement) operate(screen, command);
  }

  function navigateByKey(event: KeyboardEvent): void {
    const key = devices.keyboard.lookUp(event.code);
    const split = get(gameCrew).playerOf('arrows') !== undefined;
    const command = menuCommandFor(event, { flies: key.command, split, kind: stack.top?.screen.kind });
    // Space warps, so it must never also pick a card.
    if (event.code === 'Space' && stack.top?.screen.kind === 'prompt' && !isTextField(event.target))
      event.preventDefault();
    if (!command) return;
    event.preventDefault();
    press(key.side, command, event.repeat);
  }

  function guardKey(event: KeyboardEvent): void {
    const forBrowser = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.code);
    if (forBrowser) return;
    if (stack.top && event.code !== 'Escape' && !mayDrive(devices.keyboard.lookUp(event.code).side))
      return swallow(event);
    if (event.eventPhase === Event.AT_TARGET) return navigateByKey(event);
    // Added afresh so that it runs after every listener of a screen's own, which may keep the key for itself.
    removeEventListener('keydown', navigateByKey);
    addEventListener('keydown', navigateByKey);
  }

  devices.padCommands.on(({ pad, command, repeat }) => press(pad, command, repeat));
  addEventListener('keydown', guardKey, true);
  root.addEventListener(
    'pointerdown',
    ({ pointerType }) => (pointedAt = mayDrive(pointerType === 'mouse' ? 'keyboard' : 'touch') ? stack.top : undefined),
    true,
  );
  // A click with no `detail` came from a key or from assistive technology, and not from a pointer.
  const guardClick = (event: MouseEvent): void => {
    if (event.detail > 0 ? pointedAt !== stack.top : !stack.top?.ready) swallow(event);
  };
  root.addEventListener('click', guardClick, true);
  root.addEventListener('mousedown', guardClick, true);
  root.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('button, input, summary')) playMenuSound(get(audio), 'confirm');
  });
}
