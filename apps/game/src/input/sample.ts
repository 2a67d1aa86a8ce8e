import { Button } from '@fourship/core/sim';
import type { Command } from './bindings.ts';

/** What one device says now. Sticks are from −1 to 1, and `buttons` has core's `Button` bits. */
export interface Sample {
  moveX: number;
  moveY: number;
  aimX: number;
  aimY: number;
  buttons: number;
}

/** A device that can be read. Reading it uses up any taps that it was keeping. */
export interface Source {
  sample(): Sample;
}

/** The commands that are buttons in a frame. */
export const BUTTON_COMMANDS = ['warp', 'decoy', 'reload', 'interact'] as const;

/** Full speed comes a little before the rim, which worn sticks no longer reach. */
const FULL_TILT = 0.92;

/** Removes a round dead zone, and stretches what is left over the whole range. */
export function shapeStick(x: number, y: number, deadZone: number): [number, number] {
  const tilt = Math.hypot(x, y);
  if (!(tilt > deadZone)) return [0, 0];
  const scale = Math.min(1, (tilt - deadZone) / (FULL_TILT - deadZone)) / tilt;
  return [x * scale, y * scale];
}

/** Makes a sample from how far each command is pressed, from 0 to 1. */
export function sampleOf(pressure: (command: Command) => number, deadZone: number): Sample {
  const [moveX, moveY] = shapeStick(pressure('right') - pressure('left'), pressure('down') - pressure('up'), deadZone);
  const [aimX, aimY] = shapeStick(
    pressure('aimRight') - pressure('aimLeft'),
    pressure('aimDown') - pressure('aimUp'),
    deadZone,
  );
  let buttons = 0;
  for (const command of BUTTON_COMMANDS) if (pressure(command) > 0.5) buttons |= Button[command];
  return { moveX, moveY, aimX, aimY, buttons };
}
