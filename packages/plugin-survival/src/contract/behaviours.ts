import { defineSlot, type Pilot, type Slot } from '@fourship/core/sim';
import type { Field } from './field.ts';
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

/** What a weapon does. It keeps no state of its own: use the shots' `memory`, or declare a slice. */
export interface WeaponBehaviour {
  readonly id: string;
  /** Called when the cooldown is over. Return false when there was nothing to fire at, to be asked again soon. */
  readonly fire?: (field: Field, weapon: Armament, pilot: Pilot) => boolean;
  /** Called every tick, for a weapon that is always on. */
  readonly sustain?: (field: Field, weapon: Armament, pilot: Pilot) => void;
  /** Called every tick for each of its rows in `field.shots`, before the shot moves. */
  readonly steer?: (field: Field, weapon: Armament, shot: number) => void;
  /** Called after a shot has damaged an enemy. */
  readonly hit?: (field: Field, weapon: Armament, shot: number, enemy: number) => void;
  /** Called when a shot is spent or its life is over. */
  readonly end?: (field: Field, weapon: Armament, shot: number) => void;
}

/** Named by a weapon row's `behaviour`. */
export const weaponBehaviours: Slot<WeaponBehaviour> = defineSlot('survival.weapon-behaviours');

/** The enemy whose turn it is. One object serves the whole horde, so keep no reference to it. */
export interface Actor {
  /** Its row in `field.enemies`. */
  readonly row: number;
  readonly id: number;
  readonly kind: EnemyRow;
  readonly x: number;
  readonly y: number;
  /** The unit vector to its target, which is the nearest live pilot or a decoy, and how far off that is. */
  readonly toX: number;
  readonly toY: number;
  readonly distance: number;
  /** Ticks since `mode` changed. */
  readonly timer: number;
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

/** What an enemy does. It keeps no state but the actor's. */
export interface EnemyBehaviour {
  readonly id: string;
  /** Called every tick while it has a target and is not frozen. Without this, it chases. */
  readonly steer?: (field: Field, actor: Actor) => void;
  /** Whether it shields itself from this pilot's hits, which then do a quarter of their damage. */
  readonly blocks?: (field: Field, enemy: number, pilot: Pilot) => boolean;
  /** Called when it has been killed, while its row is still there. */
  readonly died?: (field: Field, enemy: number, kind: EnemyRow) => void;
}

/** Named by an enemy row's `behaviour`. */
export const enemyBehaviours: Slot<EnemyBehaviour> = defineSlot('survival.enemy-behaviours');

/** What a hull does beyond its stats. */
export interface HullTrait {
  readonly id: string;
  /** Called every tick for a live pilot, after collisions, so it can answer this tick's events. */
  readonly act: (field: Field, pilot: Pilot, source: Source) => void;
}

/** Named by a hull row's `trait`. */
export const hullTraits: Slot<HullTrait> = defineSlot('survival.hull-traits');
