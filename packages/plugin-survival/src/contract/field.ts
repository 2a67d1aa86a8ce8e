import { defineService, type Input, type Pilot, type Random, type Service, type TickContext } from '@fourship/core/sim';
import type { Arena } from '@fourship/kit/sim';
import type { Actor, Armament, Source } from './actors.ts';
import type { HullRow, PassiveRow } from './gear.ts';
import type { Offer } from './offers.ts';
import type { Perk } from './perks.ts';
import type { Loadout, Rules } from './rules.ts';
import type { Ship } from './ships.ts';
import type { PilotStats } from './stats.ts';
import type { Enemies, Shots } from './tables.ts';

/** The first `count` of `rows` are rows of `enemies`. The next query reuses it. */
export interface Found {
  readonly count: number;
  readonly rows: Int32Array;
}

/** A pilot as a HUD shows them. Each slot has one object, refreshed by every call. */
export interface Readout {
  readonly hull: HullRow;
  readonly hp: number;
  readonly maxHp: number;
  readonly level: number;
  readonly xp: number;
  readonly xpNeeded: number;
  /** Cards earned that wait for the crew's next batch. */
  readonly bankedCards: number;
  /** The aimed gun comes first: its `damage`, `pierce` and `area` are what a bolt does. Replaced when it changes. */
  readonly weapons: readonly Armament[];
  /** Replaced when it changes. */
  readonly passives: readonly { readonly row: PassiveRow; readonly level: number }[];
  /** Replaced when it changes. */
  readonly perks: readonly Perk[];
  readonly ammo: number;
  readonly magazine: number;
  /** These three go from 0 to 1, which is ready. */
  readonly reload: number;
  readonly warp: number;
  readonly decoy: number;
  readonly dronesOut: number;
  readonly droneBay: number;
  /** From 0 to 1, while down. */
  readonly revive: number;
  /** Out of harm: warping, choosing, parked or just revived. The grace after a hit does not count. */
  readonly immune: boolean;
}

/** An area that enemies threaten. It is a telegraph first, for never less than 0.6 s. */
export interface Threat {
  /** One of `Hazard`. */
  readonly effect: number;
  readonly x: number;
  readonly y: number;
  /** The other end, for a line. */
  readonly x2?: number;
  readonly y2?: number;
  readonly radius: number;
  /** Seconds of telegraph. */
  readonly warning: number;
  /** Seconds that a web or acid then lasts. */
  readonly duration?: number;
  /** As a multiple of the enemy's touch: once for a strike, and each second for acid. */
  readonly power?: number;
}

/** A firing of a pilot's gun that has yet to happen. */
export interface Volley extends Readonly<Pick<Input, 'aimX' | 'aimY'>> {
  /** In game time. */
  readonly time: number;
  /** What the magazine holds as it fires. */
  readonly ammo: number;
}

/** Questions about a run. They change nothing, so a view may ask them too. */
export interface FieldReader {
  readonly context: TickContext;
  readonly rules: Rules;
  /** The queries below, and shots, lines and blasts, already stop at its solids. */
  readonly arena: Arena;
  readonly enemies: Enemies;
  readonly shots: Shots;
  readonly ships: readonly Ship[];
  /** Seconds on the schedule's clock. */
  clock(): number;
  /** The least distance from the pilots at which the crowd enters. It is infinite in a run that has no waves. */
  entryDistance(): number;
  /** While all who are flying are down and the run waits for a parked pilot, the seconds until it is lost. */
  secondsToLoss(): number | undefined;
  radiusOf(enemy: number): number;
  /** What this enemy's touch does now, before armour. */
  touchOf(enemy: number): number;
  /** The row of the nearest living enemy in range and in sight that `skip` does not reject, or −1. */
  nearest(x: number, y: number, range: number, skip?: (enemy: number) => boolean): number;
  /** The living enemies that touch a circle and are in sight of its middle: at most 256. */
  within(x: number, y: number, radius: number): Found;
  /** The living enemies within `radius` of a line, as far as the first solid: at most 256. */
  along(x: number, y: number, x2: number, y2: number, radius: number): Found;
  stats(slot: number): Readonly<PilotStats>;
  readout(slot: number): Readout;
  /** A pilot's open offer. It is the same object until its `serial` changes. */
  offer(slot: number): Offer | undefined;
  /** What a pilot has now, to bring into another run under the rule `carriedBuilds`. */
  loadout(slot: number): Loadout;
  /** The volleys that a pilot would fire by aiming, if these were their next inputs. */
  foreseeVolleys(slot: number, inputs: readonly Readonly<Input>[]): Volley[];
}

/** The game's verbs, for systems, commands and behaviours. Built-in content has nothing more than this. */
export interface Field extends FieldReader {
  /** The chance that behaviours share. */
  readonly random: Random;
  /** Adds an enemy of an `enemyKinds` id, as tough as the clock makes it. Returns its row, or −1 with no room or if it is switched off. */
  spawn(kind: string, x: number, y: number, elite?: boolean): number;
  /** Takes an enemy off the field at the end of the tick, with no kill and no gem. */
  dismiss(enemy: number): void;
  /** Hurts an enemy and leaves the weapon's element on it. One that dies keeps its row until the tick ends. */
  damage(enemy: number, amount: number, source: Source): void;
  /** Damages all in a circle, throws them `push` units outwards, and logs `blasted`. */
  blast(x: number, y: number, radius: number, amount: number, source: Source, push?: number): void;
  /** Moves an enemy `distance` away from a point, or towards it when negative. A boss stays put. */
  push(enemy: number, fromX: number, fromY: number, distance: number): void;
  /** Slows an enemy, or freezes it, for up to 2 s. A boss is only ever slowed. */
  chill(enemy: number, seconds: number, frozen?: boolean): void;
  /** Gives an enemy back this share of its full health. */
  mend(enemy: number, share: number): void;
  /**
   * Adds a shot with the weapon's damage, speed, duration and pierce, and a radius of 4. Returns its row in `shots`,
   * whose columns may then be changed, or −1 with no room.
   */
  shoot(weapon: Armament, x: number, y: number, angle: number): number;
  /**
   * Lets off one more volley of a pilot's aimed gun, from any place and towards `angle`. It costs no ammunition and logs
   * no `fired`. Never call it from a weapon's own behaviour, or in the middle of a hit.
   */
  fireGun(pilot: Pilot, x: number, y: number, angle: number): void;
  /** Logs a `traced` line, as far as the first solid. `style` is one of `Trace`. */
  trace(source: Source, style: number, x: number, y: number, x2: number, y2: number, radius: number): void;
  /** Fires a hostile shot, at `speed` units a second, that does what the enemy's touch does. */
  spit(actor: Actor, angle: number, speed: number): void;
  /** Adds a hazard. Returns false when there is no room, and the attack should then not happen. */
  threaten(actor: Actor, threat: Threat): boolean;
  /** Adds a hazard that is no enemy's. `damage` stands in for `power`, and grows as the enemies' does. */
  endanger(threat: Threat, damage: number): boolean;
  /** Logs `enemyActed`. `act` is one of `Act`. */
  announce(actor: Actor, act: number, x2?: number, y2?: number, radius?: number): void;
  /**
   * Hurts a pilot, unless they are out of harm. Damage `overTime` makes no `hurt` event and gives no grace. `cause` is an
   * index into `enemyKinds`, and `Cause.hazard` when left out.
   */
  harm(pilot: Pilot, amount: number, overTime?: boolean, cause?: number): void;
  /** Gives a live pilot hit points, up to their most. */
  heal(pilot: Pilot, amount: number): void;
  /** Brings a downed pilot back, with part of their health and brief immunity. */
  revive(pilot: Pilot, by?: Pilot): void;
  dropGem(x: number, y: number, value: number): void;
  /** Leaves one of `Drop` on the field. A weapon is one that this pilot could use. */
  leaveDrop(kind: number, x: number, y: number, pilot: Pilot): void;
  grantXp(pilot: Pilot, amount: number): void;
  /** Gives a pilot an offer at once, with no level. It holds only perks of `kind`, if the run has any for them. */
  grantCard(pilot: Pilot, kind?: string): void;
}

/** One run's field: `run.get(field)`, or `context.get(field)` in a system. */
export const field: Service<Field> = defineService('survival.field');
