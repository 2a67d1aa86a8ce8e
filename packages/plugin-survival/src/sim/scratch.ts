import type { Armament, Offer, PassiveRow, PilotStats } from '../contract/index.ts';
import type { FittedPerk } from './perks/fit-perks.ts';

// What a world works out from its state and keeps at hand. None of it is state.

/** What follows from a pilot's build and the tunables. It is worked out again only when one of them changes. */
export interface Outfit {
  readonly signature: number;
  /** The values of the tunables that it was made with. */
  readonly dials: readonly number[];
  readonly stats: Readonly<PilotStats>;
  readonly maxHp: number;
  readonly weapons: readonly Armament[];
  readonly passives: readonly { readonly row: PassiveRow; readonly level: number }[];
  readonly perks: readonly FittedPerk[];
}

/** An offer, with all that it was made from: a restored run may reach the same serial with other cards. */
export interface OfferMemo {
  readonly key: string;
  readonly offer: Offer;
}

/** How hard the run presses now, from its clock, its crew, its difficulty and the tunables. */
export interface Pressure {
  /** Set while a tick's systems share these numbers. At any other time, they are worked out afresh. */
  fresh: boolean;
  /** Pilots who are not parked; at least 1. */
  crew: number;
  /** The crowd, against a lone pilot's. */
  crewCrowd: number;
  /** How many enemies to keep on the field. */
  crowd: number;
  // Multipliers on an enemy row.
  health: number;
  eliteHealth: number;
  bossHealth: number;
  damage: number;
  speed: number;
  /** A multiplier on what repairs a ship. */
  healing: number;
}
