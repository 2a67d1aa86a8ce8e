import type { Action } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { controlsOf, type Bindings, type Command, type Side } from './bindings.ts';
import type { ControlScheme } from './scheme.ts';

/** What a pad's controls are named from. */
interface PadModel {
  readonly id: string;
  readonly standard: boolean;
  bindings(): Bindings;
}

const XBOX = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'];
const PLAYSTATION = ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'];
const NINTENDO = ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'L3', 'R3'];
const D_PAD: Readonly<Record<string, string | undefined>> = {
  'hat-up': '↑',
  'hat-down': '↓',
  'hat-left': '←',
  'hat-right': '→',
};

const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: msg('Esc'),
  Enter: msg('Enter'),
  Space: msg('Space'),
  Period: '.',
  Comma: ',',
  Slash: '/',
  Semicolon: ';',
};

const TOUCH_HINTS = new Map([
  ['move', msg('Left thumb')],
  ['aim', msg('Right thumb')],
  ['confirm', msg('Tap')],
  ['back', msg('Back')],
  ['pause', msg('Pause')],
]);

/** What is printed on a key. `layout` has the characters of the player's own keyboard, where the browser tells. */
export function nameOfKey(code: string, layout?: ReadonlyMap<string, string>): string {
  const printed = code.startsWith('Digit') ? undefined : layout?.get(code)?.trim().toUpperCase();
  return printed || t(KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z0-9])/g, '$1 $2'));
}

/** What a pad's button or half-axis is called, in its maker's words. */
export function nameOfPadControl({ id, standard }: PadModel, control: string): string {
  const number = Number.parseInt(control.slice(1), 10);
  const positive = control.endsWith('+');
  if (control.startsWith('a')) {
    if (!standard || number > 3) return t('Axis {number}{sign}', { number: number + 1, sign: positive ? '+' : '−' });
    return `${number < 2 ? t('Left stick') : t('Right stick')} ${'←→↑↓'[(number % 2) * 2 + Number(positive)]}`;
  }
  const arrow = D_PAD[control] ?? (standard ? Object.values(D_PAD)[number - XBOX.length] : undefined);
  if (arrow) return `${t('D-pad')} ${arrow}`;
  const names = /054c|dualshock|dualsense|playstation/i.test(id)
    ? PLAYSTATION
    : /057e|nintendo/i.test(id)
      ? NINTENDO
      : XBOX;
  return (standard ? names.at(number) : undefined) ?? t('Button {number}', { number: number + 1 });
}

const MOVES: readonly Command[] = ['up', 'left', 'down', 'right'];

function withoutControl(action: Action, { aims, actions }: ControlScheme): string {
  const automatic = action === 'aim' ? aims : actions.some(({ id, automatic }) => id === action && automatic);
  return automatic ? t('Automatic') : t('Not mapped');
}

/** How to do something on one side of the keyboard. */
export function keyHint(
  action: Action,
  { side, bindings }: { side: Side; bindings: Bindings },
  scheme: ControlScheme,
  layout?: ReadonlyMap<string, string>,
): string {
  const name = (command: Command): string | undefined =>
    controlsOf(bindings, command)
      .map((code) => nameOfKey(code, layout))
      .at(0);
  if (action === 'aim' && scheme.aims && side === 'keyboard') return t('Mouse');
  if (action !== 'move') return name(action) ?? withoutControl(action, scheme);
  const keys = MOVES.map((command) => name(command) ?? '');
  if (keys.join('') === '↑←↓→') return t('Arrows');
  return keys.join(keys.every((key) => key.length === 1) ? '' : ' ');
}

/** How to do something on a pad. */
export function padHint(action: Action, pad: PadModel, scheme: ControlScheme): string {
  const command = action === 'move' ? 'right' : action === 'aim' ? 'aimRight' : action;
  const control = controlsOf(pad.bindings(), command).at(0);
  if (control === undefined) return withoutControl(action, scheme);
  if (command === action) return nameOfPadControl(pad, control);
  if (pad.standard) return nameOfPadControl(pad, control).replace(/ [←→↑↓]$/, '');
  return action === 'move' ? t('Left stick') : t('Right stick');
}

/** How to do something by touch. An action's button has its label on it. */
export function touchHint(action: Action, scheme: ControlScheme): string {
  const button = scheme.shown.actions.find(({ id, touch }) => id === action && touch !== 'none');
  const words = button?.label ?? (action === 'aim' && !scheme.shown.aims ? undefined : TOUCH_HINTS.get(action));
  return words === undefined ? withoutControl(action, scheme) : t(words);
}
