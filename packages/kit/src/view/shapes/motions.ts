/** How a sprite moves by itself: its spin in radians a second, then how much it flaps, throbs and sways. */
export const MOTIONS = {
  still: [0, 0, 0, 0],
  drift: [0.9, 0, 0.03, 0],
  spin: [3.2, 0, 0, 0],
  whirl: [15, 0, 0, 0],
  flap: [0, 0.45, 0, 0.05],
  glide: [0, 0.16, 0, 0.1],
  throb: [0, 0, 0.1, 0],
  swell: [-1.3, 0, 0.13, 0],
  swim: [0, 0, 0.03, 0.38],
  plod: [0, 0, 0.025, 0.09],
  scuttle: [0, 0.14, 0.05, 0.2],
  tumble: [1.7, 0.35, 0, 0],
} as const;

/** The name of one of the `MOTIONS`. */
export type Motion = keyof typeof MOTIONS;
