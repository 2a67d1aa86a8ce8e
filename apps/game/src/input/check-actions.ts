import { FourshipError, type Owned } from '@fourship/core/sim';
import { BUTTON_BITS } from '@fourship/kit/sim';
import type { ButtonAction } from '@fourship/kit/view';
import { AIM_COMMANDS, MENU_COMMANDS, MOVE_COMMANDS } from './bindings.ts';
import { OWN_KEYS, PAD_BUTTONS } from './default-bindings.ts';

const OWN_IDS: readonly string[] = ['move', 'aim', ...MOVE_COMMANDS, ...AIM_COMMANDS, ...MENU_COMMANDS];
const KEY_CODE = /^[A-Z][A-Za-z\d]+$/;
const MAX_FOR_A_THUMB = 4;

const keysOf = ({ keys = [], secondKeys = [] }: ButtonAction): string[] => [...keys, ...secondKeys];

function findFault(action: ButtonAction, all: readonly ButtonAction[]): string | undefined {
  const { id, bit, pad = [], touch = 'right' } = action;
  if (OWN_IDS.includes(id)) return 'has an id that the game itself uses: rename it';
  if (!BUTTON_BITS.includes(bit)) return `has the bit ${bit}: use one of ${BUTTON_BITS.join(', ')}`;
  for (const key of keysOf(action)) {
    if (!KEY_CODE.test(key)) return `has the key "${key}": use a KeyboardEvent.code, such as "KeyF" or "Space"`;
    if (OWN_KEYS.includes(key)) return `has the key ${key}, which moves or pauses: choose another`;
    if (action.keys?.includes(key) && action.secondKeys?.includes(key)) return `gives both keyboard pilots ${key}`;
  }
  const unknown = pad.find((button) => !Object.hasOwn(PAD_BUTTONS, button));
  if (unknown !== undefined)
    return `has the pad button "${unknown}": use one of ${Object.keys(PAD_BUTTONS).join(', ')}`;
  if (
    touch !== 'none' &&
    all.filter((other) => (other.touch ?? 'right') === touch).indexOf(action) >= MAX_FOR_A_THUMB
  ) {
    return `has no room under the ${touch} thumb, which takes ${MAX_FOR_A_THUMB} buttons: set its "touch"`;
  }
  return undefined;
}

function claimsOf(action: ButtonAction): Set<string> {
  return new Set([
    `The button bit ${action.bit}`,
    `The id "${action.id}"`,
    ...keysOf(action).map((key) => `The key ${key}`),
    ...(action.pad ?? []).map((button) => `The pad button ${button}`),
  ]);
}

/** Stops start-up for an action that cannot work, and for two that claim one bit, id or control, with their plugins' names. */
export function checkActions(declared: readonly Owned<ButtonAction>[]): void {
  const all = declared.map(({ value }) => value);
  const holders = new Map<string, string>();
  for (const { plugin, value: action } of declared) {
    const name = `the action "${action.id}" of "${plugin}"`;
    const fault = findFault(action, all);
    if (fault) throw new FourshipError(`The action "${action.id}" of "${plugin}" ${fault}.`);
    for (const claim of claimsOf(action)) {
      const holder = holders.get(claim);
      if (holder)
        throw new FourshipError(`${claim} is claimed by ${holder} and by ${name}: change one.`, { code: 'conflict' });
      holders.set(claim, name);
    }
  }
}
