/** Full speed comes a little before the rim, which worn sticks no longer reach. */
const FULL_TILT = 0.92;

/** Removes a round dead zone, and stretches what is left over the whole range. */
export function shapeStick(x: number, y: number, deadZone: number): [number, number] {
  const tilt = Math.hypot(x, y);
  if (!(tilt > deadZone)) return [0, 0];
  const scale = Math.min(1, (tilt - deadZone) / (FULL_TILT - deadZone)) / tilt;
  return [x * scale, y * scale];
}
