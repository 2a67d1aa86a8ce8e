import type { ButtonAction, InputSample } from '@fourship/kit/view';
import type { Command } from './bindings.ts';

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
export function sampleOf(
  actions: readonly ButtonAction[],
  pressure: (command: Command) => number,
  deadZone: number,
): InputSample {
  const [moveX, moveY] = shapeStick(pressure('right') - pressure('left'), pressure('down') - pressure('up'), deadZone);
  const [aimX, aimY] = shapeStick(
    pressure('aimRight') - pressure('aimLeft'),
    pressure('aimDown') - pressure('aimUp'),
    deadZone,
  );
  let buttons = 0;
  for (const { id, bit } of actions) if (pressure(id) > 0.5) buttons |= bit;
  return { moveX, moveY, aimX, aimY, buttons };
}
