/** What the browser says of its pads now. */
export function readPads(): readonly (Gamepad | null)[] {
  try {
    return Array.from(navigator.getGamepads());
  } catch {
    // It is missing from some insecure pages, and throws in a frame that has not been allowed it.
    return [];
  }
}

/** Headsets, pedals and remotes also show up as pads. */
export function isRealPad(reading: Gamepad | null | undefined): reading is Gamepad {
  return reading?.connected === true && reading.axes.length >= 2 && reading.buttons.length > 0;
}

/** Frames can be slow, and a tap on a pad between two of them must not be missed. */
export const POLL_MS = 16;
