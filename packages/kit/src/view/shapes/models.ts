import { createRandom, TAU } from '@fourship/core/sim';
import { DRAWING_RADIUS, type Drawing } from './strokes.ts';

/** A piece of a faceted model. Each of its plates rises to a peak. */
export interface Part {
  readonly drawing: Drawing;
  /** The stage of growth, or the boss phase, that brings it out. It is always there when left out. */
  readonly stage?: number;
  /** Its height over the keel, in drawing units. */
  readonly lift?: number;
  /** The height of a second ring of corners, which makes each plate a boulder or a cut gem and not a pyramid. */
  readonly shoulder?: number;
  /** Radians a second about the model's centre. */
  readonly spin?: number;
  /** Radians that it rocks to each side about the model's centre. */
  readonly sway?: number;
  /** It glows white, as a canopy or a core does. */
  readonly hot?: boolean;
  /** Its faces give no light. */
  readonly dark?: boolean;
}

/** Parts from the bottom up. */
export type Model = readonly Part[];

/** A boulder that fills the unit circle closely enough to stand for a round solid. Each `seed` gives another. */
export function rock(seed = 0): Model {
  const random = createRandom(seed, 'rock');
  const corners = 9;
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + random.between(-0.3, 0.3)) * TAU) / corners;
    const radius = DRAWING_RADIUS * random.between(0.98, 1.09);
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
  return [{ drawing: [{ points: points.flat(), solid: true }], shoulder: 5.5 }];
}
