import type { Action } from '@fourship/core/view';
import type { Bindings, Command } from './bindings.ts';
import type { Side } from './keyboard.ts';
import type { Pad } from './pad.ts';

const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'];
const PLAYSTATION = ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'];
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'L3', 'R3'];
const D_PAD: Readonly<Record<string, string | undefined>> = {
  'hat-up': 'D-pad ↑',
  'hat-down': 'D-pad ↓',
  'hat-left': 'D-pad ←',
  'hat-right': 'D-pad →',
};

const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Period: '.',
  Comma: ',',
  Slash: '/',
  Semicolon: ';',
};

/** What the touch controls are called. */
export const TOUCH_HINTS: Readonly<Record<Action, string>> = {
  move: 'Left thumb',
  aim: 'Right thumb',
  warp: 'Warp',
  decoy: 'Decoy',
  reload: 'Automatic',
  interact: 'Revive',
  confirm: 'Tap',
  back: 'Back',
  pause: 'Pause',
};

/** What is printed on a key. `layout` has the characters of the player's own keyboard, where the browser tells. */
export function nameOfKey(code: string, layout?: ReadonlyMap<string, string>): string {
  const printed = code.startsWith('Digit') ? undefined : layout?.get(code)?.trim().toUpperCase();
  return printed || (KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z0-9])/g, '$1 $2'));
}

/** What a pad's button or half-axis is called, in its maker's words. */
export function nameOfPadControl({ id, standard }: Pick<Pad, 'id' | 'standard'>, control: string): string {
  const onHat = D_PAD[control];
  if (onHat) return onHat;
  const number = Number.parseInt(control.slice(1), 10);
  const positive = control.endsWith('+');
  if (control.startsWith('a')) {
    if (!standard || number > 3) return `Axis ${number + 1}${positive ? '+' : '−'}`;
    return `${number < 2 ? 'Left' : 'Right'} stick ${'←→↑↓'[(number % 2) * 2 + Number(positive)]}`;
  }
  const names = /054c|dualshock|dualsense|playstation/i.test(id)
    ? PLAYSTATION
    : /057e|nintendo/i.test(id)
      ? NINTENDO
      : XBOX;
  return (standard ? [...names, ...Object.values(D_PAD)].at(number) : undefined) ?? `Button ${number + 1}`;
}

const MOVES: readonly Command[] = ['up', 'left', 'down', 'right'];

/** How to do something on the keyboard. With a second pilot on it, the first confirms with their revive key. */
export function keyHint(
  action: Action,
  { side, split, bindings }: { side: Side; split: boolean; bindings: Bindings },
  layout?: ReadonlyMap<string, string>,
): string {
  const name = (command: Command): string | undefined => bindings[command].map((code) => nameOfKey(code, layout)).at(0);
  if (action === 'aim') return side === 'keyboard' ? 'Mouse' : 'Automatic';
  if (action !== 'move') return name(action === 'confirm' && split ? 'interact' : action) ?? 'Automatic';
  const keys = MOVES.map((command) => name(command) ?? '');
  if (keys.join('') === '↑←↓→') return 'Arrows';
  return keys.join(keys.every((key) => key.length === 1) ? '' : ' ');
}

/** How to do something on a pad. */
export function padHint(action: Action, pad: Pick<Pad, 'id' | 'standard' | 'bindings'>): string {
  const command = action === 'move' ? 'right' : action === 'aim' ? 'aimRight' : action;
  const control = pad.bindings()[command].at(0);
  if (control === undefined) return action === 'aim' || action === 'reload' ? 'Automatic' : 'Not mapped';
  if (command === action) return nameOfPadControl(pad, control);
  if (pad.standard) return nameOfPadControl(pad, control).replace(/ [←→↑↓]$/, '');
  return action === 'move' ? 'Left stick' : 'Right stick';
}
