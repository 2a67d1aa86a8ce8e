import type { Point } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { shapeStick, type InputDevice } from '@fourship/kit/view';
import { touchHint } from './hints.ts';
import type { ControlScheme } from './scheme.ts';

/** What the thumbs are doing. */
export interface TouchState extends InputDevice {
  /** Each stick's tilt, from −1 to 1. */
  readonly move: Point;
  readonly aim: Point;
  /** Takes an action's bit. */
  setButton(bit: number, down: boolean): void;
}

const DEAD_ZONE = 0.12;

/** No thumb is down at first. */
export function createTouchState(scheme: ControlScheme): TouchState {
  const move = { x: 0, y: 0 };
  const aim = { x: 0, y: 0 };
  let held = 0;
  let tapped = 0;
  return {
    kind: 'touch',
    get name() {
      return t('Touch');
    },
    hint: (action) => touchHint(action, scheme),
    move,
    aim,
    setButton(bit, down) {
      held = down ? held | bit : held & ~bit;
      if (down) tapped |= bit;
    },
    // A phone's motor has one strength, and Safari has no way to it.
    rumble: (strength, seconds) =>
      void (globalThis.navigator as Partial<Navigator> | undefined)?.vibrate?.(
        strength > 0 ? Math.round(strength * seconds * 1000) : 0,
      ),
    sample() {
      const [moveX, moveY] = shapeStick(move.x, move.y, DEAD_ZONE);
      const [aimX, aimY] = shapeStick(aim.x, aim.y, DEAD_ZONE);
      const buttons = held | tapped;
      tapped = 0;
      return { moveX, moveY, aimX, aimY, buttons };
    },
  };
}
