import type { Point } from '@fourship/core/sim';

/** In a `Mouse`'s reading, above the bits of `MouseEvent.buttons`. */
export const WHEEL = 256;

/** The mouse, as far as it is over the picture. */
export interface Mouse {
  /** In CSS pixels. Undefined while it is over a button, or outside the page. */
  readonly pointer: Point | undefined;
  /** The buttons that are down, and those that have been pressed since the last reading. */
  read(): number;
}

/** One turn of a wheel, or one stroke of a trackpad, is many events. */
const WHEEL_QUIET_MS = 300;

/** The HUD lets the pointer through to it, and a screen or a button does not. */
const isPicture = (target: EventTarget | null): boolean => target instanceof HTMLCanvasElement;

/** Listens from now on. */
export function followMouse(): Mouse {
  let pointer: Point | undefined;
  let [down, tapped, wheeledAt] = [0, 0, -Infinity];

  function follow({ pointerType, target, clientX, clientY, buttons }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    pointer = isPicture(target) ? { x: clientX, y: clientY } : undefined;
    down &= buttons;
  }

  // `pointerover` comes when a screen closes under a mouse that is still.
  for (const type of ['pointermove', 'pointerover', 'pointerup'] as const) addEventListener(type, follow, true);
  addEventListener('pointerout', () => (pointer = undefined), true);
  addEventListener('blur', () => (down = 0));
  // Unlike `pointerdown`, this also comes for a second button.
  addEventListener('mousedown', ({ target, buttons }) => {
    if (isPicture(target)) tapped |= down = buttons;
  });
  addEventListener('wheel', ({ target, timeStamp }) => {
    if (isPicture(target) && timeStamp - wheeledAt > WHEEL_QUIET_MS) tapped |= WHEEL;
    wheeledAt = timeStamp;
  });

  return {
    get pointer() {
      return pointer;
    },
    read() {
      const buttons = down | tapped;
      tapped = 0;
      return buttons;
    },
  };
}
