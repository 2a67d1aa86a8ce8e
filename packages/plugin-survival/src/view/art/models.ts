import type { Rgb } from '../../contract/index.ts';
import type { Depiction } from './depiction.ts';
import type { Drawing } from './strokes.ts';

/** A piece of a hull or a boss. */
export interface Part {
  readonly drawing: Drawing;
  /** The stage of growth, or the boss phase, that brings it out. It is always there when left out. */
  readonly stage?: number;
  /** Its height over the keel, in drawing units. */
  readonly lift?: number;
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

/** A model's first stage, seen from above. */
function silhouetteOf(model: Model): Drawing {
  return model.filter(({ stage }) => !stage).flatMap(({ drawing }) => drawing);
}

/** The depiction of something that is drawn as a model. */
export function modelled(colour: Rgb, model: Model): Depiction {
  return { colour, model, drawing: silhouetteOf(model) };
}
