import { defineSlot, type Pilot, type Slot } from '@fourship/core/sim';
import type { Behaviour } from '@fourship/kit/sim';
import type { Actor, Armament, Source } from './actors.ts';
import type { Field } from './field.ts';
import type { EnemyRow } from './threats.ts';

/** What a weapon does. It keeps no state of its own: use the shots' `memory`, or declare a slice. */
export interface WeaponBehaviour extends Behaviour {
  /** What rows name it by. */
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

/** What an enemy does. It keeps no state but the actor's. */
export interface EnemyBehaviour extends Behaviour {
  /** What rows name it by. */
  readonly id: string;
  /** Called every tick while it has a target and is not frozen. Without this, it chases. */
  readonly steer?: (field: Field, actor: Actor) => void;
  /**
   * While it roams, `steer` need only be called on one tick in four, and the velocity is kept in between. That makes a
   * common kind far cheaper. `timer` then moves in steps, so use `isBeat` or `>=` on it, and never `===`.
   */
  readonly coasts?: boolean;
  /** Whether it shields itself from this pilot's hits, which then do a quarter of their damage. */
  readonly blocks?: (field: Field, enemy: number, pilot: Pilot) => boolean;
  /** Called when it has been killed, while its row is still there. */
  readonly died?: (field: Field, enemy: number, kind: EnemyRow) => void;
}

/** Named by an enemy row's `behaviour`. */
export const enemyBehaviours: Slot<EnemyBehaviour> = defineSlot('survival.enemy-behaviours');

/** What a hull does beyond its stats. */
export interface HullTrait extends Behaviour {
  /** What rows name it by. */
  readonly id: string;
  /** Called every tick for a live pilot, after collisions, so it can answer this tick's events. */
  readonly act: (field: Field, pilot: Pilot, source: Source) => void;
}

/** Named by a hull row's `trait`. */
export const hullTraits: Slot<HullTrait> = defineSlot('survival.hull-traits');
