/** What hulls, passives and bonuses add to a pilot. Every source adds; 0.1 is +10% unless a unit is given. */
export interface PilotStats {
  damage: number;
  /** Rate of fire, and of reloading. */
  haste: number;
  area: number;
  /** Further shots, blades or jumps for each weapon. */
  count: number;
  speed: number;
  /** Further hit points. */
  health: number;
  /** Hit points a second. */
  regen: number;
  /** The reach of the pull on gems. */
  magnet: number;
  /** The part of all damage that is ignored. */
  armour: number;
  /** Further drones in the bay. */
  drones: number;
  xp: number;
  /** The damage of reactions. */
  reaction: number;
  /** How fast the warp and the decoy come back. */
  recharge: number;
}

/** The name of one of a pilot's stats. */
export type PilotStat = keyof PilotStats;

/**
 * The most of each stat that a loadout's `bonuses` may hold. A pilot who brings more is refused. It is in no row because
 * it limits untrusted loadouts, which a page makes from its profile before it knows the content of the room it will join.
 */
export const BONUS_CAPS: Readonly<PilotStats> = {
  damage: 0.15,
  haste: 0.15,
  area: 0.15,
  count: 0,
  speed: 0.1,
  health: 30,
  regen: 0.3,
  magnet: 0.5,
  armour: 0.1,
  drones: 1,
  xp: 0.15,
  reaction: 0.3,
  recharge: 0.2,
};

/** Every pilot stat, in a fixed order. */
export const PILOT_STATS = Object.keys(BONUS_CAPS) as readonly PilotStat[];

/** A weapon's numbers. Its behaviour decides what each means, and may leave some at 0. */
export interface WeaponStats {
  /** Of one hit. */
  damage: number;
  /** Seconds between volleys. */
  cooldown: number;
  /** Shots, blades or jumps in a volley. */
  count: number;
  /** The radius of a blast, an orbit or a beam, in units. */
  area: number;
  /** How far it reaches, in units. */
  range: number;
  /** Of its shots, in units a second. */
  speed: number;
  /** Seconds that its shots or its effect last. */
  duration: number;
  /** Enemies that a shot passes through before the one that stops it. */
  pierce: number;
  /** Volleys between reloads. Only the aimed gun has this. */
  magazine: number;
}

/** Every weapon stat, in a fixed order. */
export const WEAPON_STATS: readonly (keyof WeaponStats)[] = [
  'damage',
  'cooldown',
  'count',
  'area',
  'range',
  'speed',
  'duration',
  'pierce',
  'magazine',
];
