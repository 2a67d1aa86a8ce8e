import { isRealPad, POLL_MS, readPads } from '../input/read-pads.ts';

/** A and Start, as they are before anybody's settings have been read. */
const STARTING_BUTTONS = [0, 9];

/** Firefox changes a reading in place. */
function copyOf({ id, index, mapping, connected, axes, buttons }: Gamepad): Gamepad {
  const copied = buttons.map(({ pressed, touched, value }) => ({ pressed, touched, value }));
  return { id, index, mapping, connected, axes: [...axes], buttons: copied } as unknown as Gamepad;
}

/** Calls back once, with the reading of the first pad that presses A or Start. The returned function gives up. */
export function awaitPadPress(pressed: (reading: Gamepad) => void): () => void {
  const stop = (): void => clearInterval(timer);
  const timer = setInterval(() => {
    const reading = readPads()
      .filter(isRealPad)
      .find(({ buttons }) => STARTING_BUTTONS.some((button) => buttons.at(button)?.pressed));
    if (!reading) return;
    stop();
    pressed(copyOf(reading));
  }, POLL_MS);
  return stop;
}
