import type { ButtonAction, PadButton } from '@fourship/kit/view';
import type { Bindings, Side } from './bindings.ts';

/** What each side of the keyboard and each kind of pad is bound to until it is remapped. */
export type DefaultBindings = Readonly<Record<Side | 'standardPad' | 'unknownPad', Bindings>>;

/** Each button's control in the browser's `standard` mapping. */
export const PAD_BUTTONS: Readonly<Record<PadButton, string>> = {
  A: 'b0',
  B: 'b1',
  X: 'b2',
  Y: 'b3',
  LB: 'b4',
  RB: 'b5',
  LT: 'b6',
  RT: 'b7',
  L3: 'b10',
  R3: 'b11',
};

const WASD = { up: ['KeyW'], down: ['KeyS'], left: ['KeyA'], right: ['KeyD'] };
const ARROWS = { up: ['ArrowUp'], down: ['ArrowDown'], left: ['ArrowLeft'], right: ['ArrowRight'] };
const MENU_KEYS = { confirm: ['Enter'], back: ['Escape'], pause: ['Escape'] };
const STICK_AND_D_PAD = { up: ['a1-', 'b12'], down: ['a1+', 'b13'], left: ['a0-', 'b14'], right: ['a0+', 'b15'] };
const STICK_AND_HAT = {
  up: ['a1-', 'hat-up'],
  down: ['a1+', 'hat-down'],
  left: ['a0-', 'hat-left'],
  right: ['a0+', 'hat-right'],
};
const RIGHT_STICK = { aimUp: ['a3-'], aimDown: ['a3+'], aimLeft: ['a2-'], aimRight: ['a2+'] };
const NO_AIM = { aimUp: [], aimDown: [], aimLeft: [], aimRight: [] };
const MENU_BUTTONS = { confirm: ['b0'], back: ['b1'], pause: ['b9'] };

/** The keys that move and pause, which no action may have. */
export const OWN_KEYS: readonly string[] = [...Object.values(WASD), ...Object.values(ARROWS), MENU_KEYS.pause].flat();

/** Until there is a second keyboard pilot, the arrows move the first. */
export function defaultBindings(actions: readonly ButtonAction[], aims: boolean): DefaultBindings {
  const each = (pick: (action: ButtonAction) => readonly string[] | undefined): Bindings =>
    Object.fromEntries(actions.map((action) => [action.id, pick(action) ?? []]));
  const noAim = aims ? NO_AIM : undefined;
  return {
    keyboard: { ...WASD, ...noAim, ...each(({ keys }) => keys), ...MENU_KEYS },
    arrows: { ...ARROWS, ...noAim, ...each(({ secondKeys }) => secondKeys), ...MENU_KEYS },
    standardPad: {
      ...STICK_AND_D_PAD,
      ...(aims ? RIGHT_STICK : undefined),
      ...each(({ pad }) => pad?.map((button) => PAD_BUTTONS[button])),
      ...MENU_BUTTONS,
    },
    // Past the first two, its axes may be triggers, so it aims only once it is mapped. Where a standard pad has its
    // triggers, it often has Back and Start.
    unknownPad: {
      ...STICK_AND_HAT,
      ...noAim,
      ...each(({ pad }) => pad?.flatMap((button) => (button === 'LT' || button === 'RT' ? [] : PAD_BUTTONS[button]))),
      ...MENU_BUTTONS,
      pause: ['b9', 'b7'],
    },
  };
}
