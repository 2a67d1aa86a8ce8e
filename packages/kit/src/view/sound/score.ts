import type { Patch } from './synth.ts';

/** Three notes, in semitones from the pitch of the patch that plays them. */
export type Chord = readonly [number, number, number];

/** One instrument's part. In `bars`, a mark is a step: a digit is a note of the chord, counting up through the octaves. */
export interface Track {
  readonly patch: Patch;
  /** The range of threat, from 0 to 1, in which it plays. */
  readonly from: number;
  readonly until?: number;
  readonly bars: string;
  /** It keeps its pitch, whatever the chord. */
  readonly drum?: boolean;
  readonly pan?: number;
}

/** A piece of music that builds with the threat. */
export interface Score {
  /** The length of a step, of which a bar has 16. */
  readonly stepSeconds: number;
  /** A chord for each bar, round and round. */
  readonly calm: readonly Chord[];
  /** The same, while a boss is in sight. */
  readonly boss: readonly Chord[];
  readonly tracks: readonly Track[];
}
