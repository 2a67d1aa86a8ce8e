import type { Patch } from './synth.ts';

/** How much a sound matters when voices run out. */
export const Priority = { texture: 0, action: 1, warning: 2, pilot: 3 } as const;

/** A sound effect. */
export interface Cue {
  readonly patch: Patch;
  readonly priority: number;
  /** The least seconds between two soundings, so that a horde does not become a roar. */
  readonly gap: number;
}

/** Declares a sound effect. */
export function cue(priority: number, gap: number, ...tones: Patch): Cue {
  return { patch: tones, priority, gap };
}
