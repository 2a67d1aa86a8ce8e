import { defineCommand, type CommandType } from '@fourship/core/sim';
import * as z from 'zod/mini';
import type { NamedRow } from './gear.ts';

/** One number that a card changes, ready to show. `before` is left out for something new. */
export interface CardChange {
  readonly label: string;
  readonly before?: string;
  readonly after: string;
}

/** One choice in an offer. A `supply` fills in when too little is left to upgrade: `health` or `damage`. */
export interface Card {
  readonly kind: 'weapon' | 'passive' | 'evolution' | 'supply' | 'perk';
  /** For a perk, the `label` of its kind. */
  readonly family?: string;
  /** Its name, description and icon. */
  readonly row: NamedRow;
  /** 0 for something new. */
  readonly fromLevel: number;
  readonly toLevel: number;
  readonly maxLevel: number;
  readonly changes: readonly CardChange[];
  /** The evolution that it works towards, the other half of that, and whether the pilot has the other half. */
  readonly leadsTo?: { readonly evolution: NamedRow; readonly partner: NamedRow; readonly owned: boolean };
  /** What it is good with, in the pilot's own build first and then in their crew's. At most three. */
  readonly worksWith?: readonly { readonly row: NamedRow; readonly slot: number }[];
}

/** A choice of three cards that one pilot has to make. */
export interface Offer {
  readonly slot: number;
  /** Changes whenever the cards do. */
  readonly serial: number;
  /** The level to head it with. */
  readonly level: number;
  /** For a granted offer of one kind of perk, the `label` of that kind. It heads the offer in place of the level. */
  readonly reward?: string;
  /** How many cards the pick stands for. It is more than one for a pilot who outran the crew, or joined late. */
  readonly ranks: number;
  readonly cards: readonly Card[];
  readonly rerolls: number;
  readonly banishes: number;
  /** Under the rule `levelUp: 'shield'`, the game `time` at which the first card is picked for them. */
  readonly deadline?: number;
}

/** Names a card by its index. With `serial`, the command is refused if the offer has changed since. */
export interface CardChoice {
  readonly card: number;
  readonly serial?: number;
}

const serial = z.optional(z.uint32());
const choice = z.object({ card: z.int().check(z.gte(0), z.lte(2)), serial });

/** Takes a card from the sender's offer. */
export const pickCommand: CommandType<CardChoice> = defineCommand('survival.pick', 'pilot', choice);

/** Spends a reroll on three new cards. */
export const rerollCommand: CommandType<{ serial?: number }> = defineCommand(
  'survival.reroll',
  'pilot',
  z.object({ serial }),
);

/** Spends a banish: that card is replaced, and never offered to the sender again. A supply cannot be banished. */
export const banishCommand: CommandType<CardChoice> = defineCommand('survival.banish', 'pilot', choice);

/** Moves the sender to another unlocked hull. It holds nothing, and keeps the same share of health. */
export const switchHullCommand: CommandType<{ hull: string }> = defineCommand(
  'survival.switch-hull',
  'pilot',
  z.object({ hull: z.string().check(z.maxLength(64)) }),
);

/** Gives the sender another unlocked gun, at the level of the one that they had. An evolved gun is not given up. */
export const switchGunCommand: CommandType<{ gun: string }> = defineCommand(
  'survival.switch-gun',
  'pilot',
  z.object({ gun: z.string().check(z.maxLength(64)) }),
);

/** What to summon. A boss is an `enemy`, and an evolution a `weapon`. `card` and `clear` need no id. */
export interface Summons {
  readonly what: 'hull' | 'weapon' | 'passive' | 'perk' | 'enemy' | 'elite' | 'card' | 'clear';
  readonly id?: string;
  /** How many enemies, up to 200. */
  readonly count?: number;
}

/** Under the rule `summons`, as in practice. A weapon or passive that the sender has gains a level. */
export const summonCommand: CommandType<Summons> = defineCommand(
  'survival.summon',
  'pilot',
  z.object({
    what: z.enum(['hull', 'weapon', 'passive', 'perk', 'enemy', 'elite', 'card', 'clear']),
    id: z.optional(z.string().check(z.maxLength(64))),
    count: z.optional(z.int().check(z.gte(1), z.lte(200))),
  }),
);
