import type { Rgb } from '../../contract/index.ts';
import type { Model } from './models.ts';
import type { Motion } from './motions.ts';
import type { Drawing } from './strokes.ts';

/** How one content row or symbol looks. */
export interface Depiction {
  readonly colour: Rgb;
  /** Its icon, and its sprite too unless it has a `body`. */
  readonly drawing: Drawing;
  /** For a weapon: what its shots look like. */
  readonly body?: Drawing;
  /** For a hull or a boss. */
  readonly model?: Model;
  readonly motion?: Motion;
}

/** Depictions by row id. */
export type Gallery = Readonly<Record<string, Depiction>>;
