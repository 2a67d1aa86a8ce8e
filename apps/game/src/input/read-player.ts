import { ticksIn, toAxis, type Input, type Point } from '@fourship/core/sim';
import { AUTO_AIM, type ReadonlySignal } from '@fourship/kit/sim';
import type { InputDevice, InputSample } from '@fourship/kit/view';
import type { Devices } from './devices.ts';
import { bitsOf } from './scheme.ts';

/** Turns one player's devices into an input for each tick. */
export interface PlayerReader {
  /** `taken` says that a screen has their controls. `ship` is where they are drawn, for the mouse to aim from. */
  read(taken: boolean, ship: () => Point | undefined): Input;
  /**
   * Forgets what was pressed for a screen. A button that is still down does nothing until it is pressed again, but for
   * that of a `held` action which began in flight, if it `mayGoOn`.
   */
  flush(mayGoOn: boolean): void;
}

const AUTO_AIM_AFTER = ticksIn(2);

function merge(devices: Devices, held: readonly InputDevice[]): InputSample {
  const all = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 };
  for (const device of held) {
    const { moveX, moveY, aimX, aimY, buttons } = devices.readers.get(device)?.() ?? all;
    if (moveX !== 0 || moveY !== 0) Object.assign(all, { moveX, moveY });
    if (devices.scheme.aims && (aimX !== 0 || aimY !== 0)) Object.assign(all, { aimX, aimY });
    all.buttons |= buttons & bitsOf(devices.scheme.actions);
  }
  return all;
}

/** In a game that aims, auto-aim is on until the player aims, and again after two seconds without aiming. */
export function createPlayerReader(devices: Devices, held: ReadonlySignal<readonly InputDevice[]>): PlayerReader {
  const { mouse, scheme } = devices;
  const holdable = bitsOf(scheme.actions.filter((action) => action.held));
  let sinceAiming = AUTO_AIM_AFTER;
  let byMouse = false;
  /** The buttons that have stayed down since a screen took them. */
  let stale = 0;
  /** The buttons of `held` actions, while they have stayed down since they were pressed in flight. */
  let goingOn = 0;
  const holdsMouse = (): boolean => scheme.aims && held.value.includes(devices.keyboard.sides.keyboard);

  function aimWithMouse(sample: InputSample, ship: Point | undefined): void {
    const distance = ship ? Math.hypot(mouse.x - ship.x, mouse.y - ship.y) : 0;
    if (!ship || distance === 0) return;
    sample.aimX = (mouse.x - ship.x) / distance;
    sample.aimY = (mouse.y - ship.y) / distance;
  }

  return {
    read(taken, ship) {
      const sample = merge(devices, held.value);
      const hasMouse = holdsMouse();
      const byStick = sample.aimX !== 0 || sample.aimY !== 0;
      const aiming = byStick || (hasMouse && (mouse.stirred || mouse.held));
      if (hasMouse) mouse.stirred = false;
      if (aiming) byMouse = !byStick;
      sinceAiming = aiming ? 0 : sinceAiming + 1;
      const auto = sinceAiming >= AUTO_AIM_AFTER;
      // A mouse at rest still points somewhere, where a stick at rest does not.
      if (byMouse && hasMouse && !auto) aimWithMouse(sample, ship());
      stale &= sample.buttons;
      goingOn = sample.buttons & (taken ? goingOn : holdable & ~stale);
      // A prompt that stays open for others lets go of this player with no `flush`.
      if (taken) stale = sample.buttons & ~goingOn;
      return {
        moveX: toAxis(sample.moveX),
        moveY: toAxis(sample.moveY),
        aimX: toAxis(sample.aimX),
        aimY: toAxis(sample.aimY),
        buttons: (sample.buttons & ~stale) | (auto && scheme.aims ? AUTO_AIM : 0),
      };
    },
    flush(mayGoOn) {
      // The first reading uses up the taps.
      merge(devices, held.value);
      if (!mayGoOn) goingOn = 0;
      stale = merge(devices, held.value).buttons & ~goingOn;
      if (holdsMouse()) mouse.stirred = false;
    },
  };
}
