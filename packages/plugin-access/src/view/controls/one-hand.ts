import { t } from '@fourship/kit/sim';
import type { Bindings, ButtonAction, ControlAssist } from '@fourship/kit/view';
import type { Abilities } from './abilities.ts';

type Side = 'left' | 'right';

/** What one hand reaches on a standard pad. `buttons` are handed to the actions in turn. */
// prettier-ignore
const PAD_HALVES: Readonly<Record<Side, { readonly own: Bindings; readonly buttons: readonly string[] }>> = {
  // LB, LT, d-pad down, d-pad up, L3 and d-pad right. The d-pad stands in for the face buttons, and Back for Start.
  left: {
    own: { up: ['a1-'], down: ['a1+'], left: ['a0-'], right: ['a0+'], confirm: ['b13'], back: ['b14'], pause: ['b8'] },
    buttons: ['b4', 'b6', 'b13', 'b12', 'b10', 'b15'],
  },
  // RB, RT, A, Y, X and R3.
  right: {
    own: { up: ['a3-'], down: ['a3+'], left: ['a2-'], right: ['a2+'] },
    buttons: ['b5', 'b7', 'b0', 'b3', 'b2', 'b11'],
  },
};

const AIM = ['aimUp', 'aimDown', 'aimLeft', 'aimRight'];

/** Puts the `wanted` controls first. The stock ones stay as well, unless they have been put to another use. */
function over(stock: Bindings, wanted: Bindings): Bindings {
  const taken = Object.values(wanted).flat();
  const isMenus = (command: string): boolean => ['confirm', 'back', 'pause'].includes(command);
  return Object.fromEntries(
    Object.entries(stock).map(([command, controls]) => {
      const first = Object.hasOwn(wanted, command) ? wanted[command] : [];
      const kept = controls.filter((control) => !(isMenus(command) ? first : taken).includes(control));
      return [command, AIM.includes(command) ? [] : [...first, ...kept]];
    }),
  );
}

function padFor(side: Side, actions: readonly ButtonAction[]): Bindings {
  const { own, buttons } = PAD_HALVES[side];
  return { ...own, ...Object.fromEntries(actions.map(({ id }, place) => [id, buttons.slice(place, place + 1)])) };
}

/** The left hand has the first keyboard pilot's keys, and the right hand the second's. */
function keysFor(side: Side, actions: readonly ButtonAction[]): Bindings {
  if (side === 'left') {
    const confirm = actions.flatMap(({ confirms, keys = [] }) => (confirms ? keys : []));
    return {
      confirm: confirm.length > 0 ? confirm : ['KeyE'],
      ...Object.fromEntries(actions.map(({ id, keys = [] }) => [id, keys])),
    };
  }
  return {
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    back: ['Backspace'],
    pause: ['Backspace'],
    ...Object.fromEntries(actions.map(({ id, secondKeys = [] }) => [id, secondKeys])),
  };
}

/** Everything on one side of a pad, a keyboard or a touch screen, menus included. The game aims. */
export function oneHand(side: Side, { aims, buttons }: Abilities): ControlAssist {
  const laidOut = new WeakMap<Bindings, Bindings>();
  return {
    bindings(stock, { kind }) {
      const bindings = laidOut.get(stock) ?? over(stock, (kind === 'pad' ? padFor : keysFor)(side, buttons));
      laidOut.set(stock, bindings);
      return bindings;
    },
    hint(action, { kind }) {
      if (action === 'aim' && aims) return t('Automatic');
      return action === 'move' && kind === 'touch' && side === 'right' ? t('Right thumb') : undefined;
    },
  };
}
