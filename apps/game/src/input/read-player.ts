import { Button, ticksIn, toAxis, type Input, type Point } from '@fourship/core/sim';
import type { Device } from './crew.ts';
import type { Devices } from './devices.ts';
import type { Sample } from './sample.ts';

/** Turns one player's devices into an input for each tick. */
export interface PlayerReader {
  /** `ship` is where their ship is on the screen, for the mouse to aim from. */
  read(held: readonly Device[], ship: () => Point | undefined): Input;
  /** Forgets what was pressed for a menu. A button that is still down does nothing until it is pressed again. */
  flush(held: readonly Device[]): void;
}

const AUTO_AIM_AFTER = ticksIn(2);

function merge(devices: Devices, held: readonly Device[]): Sample {
  const all = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 };
  for (const device of held) {
    const { moveX, moveY, aimX, aimY, buttons } = devices.sourceOf(device).sample();
    if (moveX !== 0 || moveY !== 0) Object.assign(all, { moveX, moveY });
    if (aimX !== 0 || aimY !== 0) Object.assign(all, { aimX, aimY });
    all.buttons |= buttons;
  }
  return all;
}

/** Auto-aim is on until the player aims, and again after two seconds without aiming. */
export function createPlayerReader(devices: Devices): PlayerReader {
  const { mouse } = devices;
  let sinceAiming = AUTO_AIM_AFTER;
  let byMouse = false;
  let stale = 0;

  function aimWithMouse(sample: Sample, ship: Point | undefined): void {
    const distance = ship ? Math.hypot(mouse.x - ship.x, mouse.y - ship.y) : 0;
    if (!ship || distance === 0) return;
    sample.aimX = (mouse.x - ship.x) / distance;
    sample.aimY = (mouse.y - ship.y) / distance;
  }

  return {
    read(held, ship) {
      const sample = merge(devices, held);
      const hasMouse = held.includes('keyboard');
      const byStick = sample.aimX !== 0 || sample.aimY !== 0;
      const aiming = byStick || (hasMouse && (mouse.stirred || mouse.held));
      if (hasMouse) mouse.stirred = false;
      if (aiming) byMouse = !byStick;
      sinceAiming = aiming ? 0 : sinceAiming + 1;
      const auto = sinceAiming >= AUTO_AIM_AFTER;
      // A mouse at rest still points somewhere, where a stick at rest does not.
      if (byMouse && hasMouse && !auto) aimWithMouse(sample, ship());
      stale &= sample.buttons;
      return {
        moveX: toAxis(sample.moveX),
        moveY: toAxis(sample.moveY),
        aimX: toAxis(sample.aimX),
        aimY: toAxis(sample.aimY),
        buttons: (sample.buttons & ~stale) | (auto ? Button.autoAim : 0),
      };
    },
    flush(held) {
      merge(devices, held);
      // A revive goes on through a level-up.
      stale = merge(devices, held).buttons & ~Button.interact;
      if (held.includes('keyboard')) mouse.stirred = false;
    },
  };
}
