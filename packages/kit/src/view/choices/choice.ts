/** A picture in a few strokes. */
export interface Emblem {
  /** An SVG path. */
  readonly path: string;
  readonly viewBox: string;
  /** A CSS colour. Left out, it is that of the pilot or the menu. */
  readonly colour?: string;
  /** It is a silhouette with its nose towards +x, so it is filled in and turned upwards. */
  readonly isShip?: boolean;
}

/** One value of an option. Mark its words with `msg`. */
export interface Choice {
  readonly value: string | number;
  readonly label: string;
  readonly description?: string;
  readonly emblem?: Emblem;
  /** What would open it, in the player's language, if it is locked. Where `whyLocked` has an answer, that is shown. */
  readonly locked?: string;
}

/** An option as a menu shows it. `chosen` is never locked, unless every choice is. */
export interface Offered<Option> {
  readonly option: Option;
  readonly choices: readonly Choice[];
  readonly chosen: Choice;
}
