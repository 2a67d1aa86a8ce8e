import type { Colour } from '@fourship/core/view';
import { defineRowSlot, type RowSlot } from '../row-slot.ts';
import type { Model } from './models.ts';
import type { Motion } from './motions.ts';
import type { Drawing } from './strokes.ts';

/** How one content row or symbol looks. */
export interface Depiction {
  readonly colour: Colour;
  /** Its icon, and its sprite too unless it has a `body`. */
  readonly drawing: Drawing;
  /** Its sprite, where that is not its icon: a weapon's shot, say. */
  readonly body?: Drawing;
  /** For what is drawn as a mesh, such as a hull or a boss. */
  readonly model?: Model;
  readonly motion?: Motion;
}

/** The pictures of content rows, by the row's id. A plugin's `./view` entry fills it. */
export const rowArt: RowSlot<Depiction> = defineRowSlot('view.row-art');

/** The depiction of something that is drawn as a model. Its icon is the model's first stage, seen from above. */
export function modelled(colour: Colour, model: Model): Depiction {
  return { colour, model, drawing: model.filter(({ stage }) => !stage).flatMap(({ drawing }) => drawing) };
}
