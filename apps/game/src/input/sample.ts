import { shapeStick, type ButtonAction, type InputSample } from '@fourship/kit/view';
import type { Command } from './bindings.ts';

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
