import type { WeaponRow } from './gear.ts';
import type { WeaponStats } from './stats.ts';
import type { EnemyRow } from './threats.ts';

/** Who gets the credit for damage. */
export interface Source {
  /** The pilot's slot. */
  readonly owner: number;
  /** The line of their damage tally. */
  readonly tally: number;
  /** An index into `weapons`, which gives the element; or `NO_WEAPON`. */
  readonly weapon: number;
}

/** One of a pilot's weapons, with its numbers after levels, stats and tunables. */
export interface Armament extends Source, Readonly<WeaponStats> {
  readonly row: WeaponRow;
  readonly level: number;
  readonly maxLevel: number;
}

/** The enemy whose turn it is. One object serves the whole horde, so keep no reference to it. */
export interface Actor {
  /** Its row in `field.enemies`. */
  readonly row: number;
  readonly id: number;
  readonly kind: EnemyRow;
  readonly x: number;
  readonly y: number;
  /**
   * The unit vector to its target, which is the nearest live pilot or a decoy, and how far off that is. While a solid
   * hides the pilot, they are the way round and a distance beyond any attack's range.
   */
  readonly toX: number;
  readonly toY: number;
  readonly distance: number;
  /** Ticks since `mode` changed. */
  readonly timer: number;
  /** How many ticks this call decides: 1, unless its behaviour `coasts`. `isBeat` allows for it. */
  readonly span?: number;
  /** A boss's phase, from 0. */
  readonly phase: number;
  /** One of `Mode`, or a higher number. Changing it restarts `timer`. */
  mode: number;
  /**
   * This tick's velocity, as a multiple of its speed. It starts as (`toX`, `toY`). The difficulty scales that speed,
   * but not in `Mode.attacking`, so that a charge is as long as its telegraph.
   */
  moveX: number;
  moveY: number;
  /** In 256ths of a turn. It follows the velocity, unless `keepsHeading` is set this tick. */
  heading: number;
  keepsHeading: boolean;
}
