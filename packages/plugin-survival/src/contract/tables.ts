import { defineTable, type Slice, type Table } from '@fourship/core/sim';
import { MAX_ENEMIES } from './rules.ts';

// A row index lasts one tick; `id` lasts for the row's life. Timers are in ticks. Only `Field` adds and removes rows.

const MOVING = { id: 'u32', x: 'f32', y: 'f32', prevX: 'f32', prevY: 'f32' } as const;

const ENEMY_COLUMNS = {
  ...MOVING,
  hp: 'f32',
  /** An index into `enemyKinds`. */
  kind: 'u8',
  /** 1 for an elite, which is wider than its kind: see `Field.radiusOf`. */
  elite: 'u8',
  /** The way it faces, in 256ths of a turn from +x towards +y. */
  heading: 'u8',
  /** One of `Mode`, or a higher number of its behaviour's own. */
  mode: 'u8',
  /** Ticks from when `mode` changed to its next turn. */
  timer: 'u16',
  /** Set to `FLASH_TICKS` by a hit, and counts down. */
  flash: 'u8',
  /** While `markLeft` is above 0, the low three bits are the element on it, and the rest the slot of who left it. */
  mark: 'u8',
  markLeft: 'u8',
  /** It is slowed while this is above 0, and frozen while it is above `FROZEN_ABOVE`. */
  chill: 'u8',
  /** How the crowd is moving it, in 32nds of a unit for each tick. */
  shoveX: 'i8',
  shoveY: 'i8',
  /** How it goes on moving until its next turn, shove and all, in 256ths of a unit for each tick. */
  stepX: 'i16',
  stepY: 'i16',
  /** Ticks until its next turn to steer. */
  wait: 'u8',
} as const;

/** What an enemy is doing. */
export const Mode = { roaming: 0, windingUp: 1, attacking: 2, recovering: 3 } as const;

/** How long an enemy flashes after a hit. */
export const FLASH_TICKS = 6;

/** The `chill` above which an enemy cannot act. */
export const FROZEN_ABOVE = 120;

/** The horde. */
export type Enemies = Table<typeof ENEMY_COLUMNS>;

/** Every enemy, bosses too. */
export const enemies: Slice<Enemies> = defineTable('survival.enemies', MAX_ENEMIES, ENEMY_COLUMNS, {
  fieldsSince: { shoveX: 2, shoveY: 2, stepX: 2, stepY: 2, wait: 2 },
});

const BOSS_COLUMNS = { id: 'u32', kind: 'u8', phase: 'u8', x: 'f32', y: 'f32', hp: 'f32', maxHp: 'f32' } as const;

/** The bosses on the field, so that nobody has to scan the horde. `id` is the enemy's, and `phase` starts at 0. */
export const bosses: Slice<Table<typeof BOSS_COLUMNS>> = defineTable('survival.bosses', 8, BOSS_COLUMNS);

const SHOT_COLUMNS = {
  ...MOVING,
  /** Units a second. */
  vx: 'f32',
  vy: 'f32',
  damage: 'u32',
  age: 'u16',
  /** It ends when `age` reaches this. */
  life: 'u16',
  /** The radius of its blast on a hit, or 0. */
  blast: 'u16',
  /** Its weapon's behaviour may keep a number here. */
  memory: 'u16',
  radius: 'u8',
  /** Enemies that it may still pass through; or `PIERCE_ALL`, or `PIERCE_GHOST`. */
  pierce: 'u8',
  /** 1 once it has hit anything. */
  blooded: 'u8',
  /** An index into `weapons`, or `NO_WEAPON` for a drone's shot. */
  weapon: 'u8',
  /** The pilot's slot. */
  owner: 'u8',
  /** The line of the pilot's damage tally that it counts towards. */
  tally: 'u8',
} as const;

/** The `weapon` of a shot or an event that came from a drone, a hull or a reaction. */
export const NO_WEAPON = 255;

/** The `pierce` of a shot that no enemy stops. */
export const PIERCE_ALL = 254;

/** The `pierce` of a shot that touches nothing and passes over solids, because its behaviour does the damage. */
export const PIERCE_GHOST = 255;

/** Friendly shots. */
export type Shots = Table<typeof SHOT_COLUMNS>;

/** Everything that weapons leave on the field: bolts, blades, mines, missiles, discs, flames, wells and shells. */
export const shots: Slice<Shots> = defineTable('survival.shots', 4096, SHOT_COLUMNS);

const HOSTILE_COLUMNS = { ...MOVING, vx: 'f32', vy: 'f32', damage: 'u16', life: 'u16', cause: 'i16' } as const;

/** Of every hostile shot. */
export const HOSTILE_SHOT_RADIUS = 7;

/** What enemies fire. `life` counts down, and `cause` is an index into `enemyKinds`. */
export const hostileShots: Slice<Table<typeof HOSTILE_COLUMNS>> = defineTable(
  'survival.hostile-shots',
  1024,
  HOSTILE_COLUMNS,
  { fieldsSince: { cause: 2 } },
);

/** What a hazard does once its warning is over. A `warning` does nothing itself: it marks a charge or an arrival. */
export const Hazard = { warning: 0, strike: 1, web: 2, acid: 3 } as const;

const HAZARD_COLUMNS = {
  id: 'u32',
  /** One of `Hazard`. */
  effect: 'u8',
  /** It covers all within `radius` of the line from (x, y) to (x2, y2): a circle, when the two are the same. */
  x: 'f32',
  y: 'f32',
  x2: 'f32',
  y2: 'f32',
  radius: 'u16',
  age: 'u16',
  /** It is a telegraph while `age` is below this. */
  warning: 'u16',
  /** It ends when `age` reaches this. */
  life: 'u16',
  damage: 'u16',
  /** Bit N is set while the live pilot in slot N is in it: a web ripples for each. */
  caught: 'u8',
  /** The id of the enemy whose death calls it off, or 0. */
  owner: 'u32',
  /** An index into `enemyKinds`, or one of `Cause`. */
  cause: 'i16',
} as const;

/** Telegraphs, webs and acid pools. */
export const hazards: Slice<Table<typeof HAZARD_COLUMNS>> = defineTable('survival.hazards', 256, HAZARD_COLUMNS, {
  fieldsSince: { cause: 2 },
});

const GEM_COLUMNS = { ...MOVING, value: 'u32', pulled: 'u8' } as const;

/** XP to pick up. A plain one is worth 1 to 5, and merged ones far more. `pulled` is 1 once it flies to a pilot. */
export const gems: Slice<Table<typeof GEM_COLUMNS>> = defineTable('survival.gems', 2048, GEM_COLUMNS);

/** Kinds of drop: a weapon or a level of it, health, every gem on the field, a great blast, and a card. */
export const Drop = { weapon: 0, repair: 1, magnet: 2, bomb: 3, card: 4 } as const;

const DROP_COLUMNS = { id: 'u32', x: 'f32', y: 'f32', kind: 'u8', weapon: 'u8' } as const;

/** Pick-ups, which lie still. `kind` is one of `Drop`; for a weapon, `weapon` is an index into `weapons`. */
export const drops: Slice<Table<typeof DROP_COLUMNS>> = defineTable('survival.drops', 48, DROP_COLUMNS);

const DECOY_COLUMNS = { id: 'u32', x: 'f32', y: 'f32', owner: 'u8', left: 'u16', life: 'u16' } as const;

/** Decoys on the field, each with `left` of its `life` to go. */
export const decoys: Slice<Table<typeof DECOY_COLUMNS>> = defineTable('survival.decoys', 16, DECOY_COLUMNS);
