import { clamp, toAxis, type Input, type Point } from '@fourship/core/sim';
import { AUTO_AIM, msg, t } from '@fourship/kit/sim';
import type { ControlAssist } from '@fourship/kit/view';
import type { Abilities } from './abilities.ts';
import { WHEEL, type Mouse } from './mouse.ts';

/** They are handed to the actions in turn. */
const BUTTONS = [
  { bit: 1, name: msg('Left click') },
  { bit: 2, name: msg('Right click') },
  { bit: 4, name: msg('Middle click') },
  { bit: WHEEL, name: msg('Mouse wheel') },
];

/** The ship rests with the pointer this near, and has its full speed with it this far. In CSS pixels. */
const [REST, FULL_TILT] = [28, 110];

function towards(pointer: Point | undefined, ship: Point | undefined): Partial<Input> {
  if (!pointer || !ship) return {};
  const [x, y] = [pointer.x - ship.x, pointer.y - ship.y];
  const distance = Math.hypot(x, y);
  const scale = clamp((distance - REST) / (FULL_TILT - REST), 0, 1) / Math.max(1, distance);
  return { moveX: toAxis(x * scale), moveY: toAxis(y * scale) };
}

/** The ship flies towards the pointer, the mouse's buttons do the rest, and the game aims. Keys still work. */
export function mouseAlone(mouse: Mouse, { aims, buttons: actions }: Abilities): ControlAssist {
  const bound = actions.slice(0, BUTTONS.length).map((action, place) => ({ action, ...BUTTONS[place] }));
  return {
    input(input, flyer) {
      if (flyer.kind !== 'keyboard') return input;
      const clicks = mouse.read();
      const pressed = bound.reduce((bits, { action, bit }) => (clicks & bit ? bits | action.bit : bits), 0);
      return {
        ...input,
        ...(input.moveX === 0 && input.moveY === 0 && towards(mouse.pointer, flyer.ship())),
        aimX: 0,
        aimY: 0,
        buttons: input.buttons | pressed | (aims ? AUTO_AIM : 0),
      };
    },
    hint(action, { kind }) {
      if (kind !== 'keyboard') return undefined;
      if (action === 'move') return t('Mouse');
      if (action === 'aim') return aims ? t('Automatic') : undefined;
      const button = action === 'confirm' ? BUTTONS[0] : bound.find((one) => one.action.id === action);
      return button && t(button.name);
    },
  };
}
