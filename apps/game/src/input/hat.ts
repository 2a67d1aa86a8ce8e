/** The controls of a d-pad that the browser reports as one axis. */
export const HAT_CONTROLS = ['hat-up', 'hat-right', 'hat-down', 'hat-left'] as const;

/** Only a hat switch goes beyond ±1, which is where it rests. */
export function isHatAtRest(value: number): boolean {
  return Math.abs(value) > 1.05;
}

/** The controls that a hat's value presses. It has eight steps from −1 to 1, clockwise from up. */
export function pressedOnHat(value: number): string[] {
  const exact = (value + 1) * 3.5;
  const step = Math.round(exact);
  if (isHatAtRest(value) || !(Math.abs(exact - step) < 0.2)) return [];
  return HAT_CONTROLS.filter((_, way) => [7, 0, 1].includes((step - 2 * way + 8) % 8));
}
