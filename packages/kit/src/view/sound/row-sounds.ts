import { defineRowSlot, type RowSlot } from '../row-slot.ts';
import type { Cue } from './cue.ts';

/** How one content row sounds. Whatever is left out has the game's stock sound. */
export interface RowSounds {
  /** A weapon or an enemy shoots. */
  readonly fire?: Cue;
  /** A hull is hurt. */
  readonly hurt?: Cue;
  /** A hull warps, or an enemy blinks. */
  readonly warp?: Cue;
  /** A hull goes down, or an enemy dies. */
  readonly die?: Cue;
}

/** The sounds of content rows, by the row's id. A plugin's `./view` entry fills it. */
export const rowSounds: RowSlot<RowSounds> = defineRowSlot('view.row-sounds');
