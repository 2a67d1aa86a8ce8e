import {
  defineContent,
  definePerPilot,
  defineSlot,
  type ContentTable,
  type Pilot,
  type Slice,
  type Slot,
} from '@fourship/core/sim';
import { paramsSchema, type Behaviour, type Params } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import type { Source } from './actors.ts';
import type { Field } from './field.ts';
import type { NamedRow } from './gear.ts';
import { idSchema, namedRowShape, pilotStatsSchema } from './schemas.ts';
import type { PilotStats } from './stats.ts';

/** A card that is taken once and changes a rule, such as a relic or a link. */
export interface PerkRow extends NamedRow {
  /** The id of a `perkBehaviours` item. */
  readonly behaviour: string;
  /** The behaviour's numbers. Any that are left out take its defaults. */
  readonly params?: Params;
  /** Added to the pilot's, usually as its cost. */
  readonly stats?: Partial<PilotStats>;
}

/** A perk that one pilot has. As a `Source`, it credits them with the damage that it does. */
export interface Perk extends Source {
  readonly row: PerkRow;
  readonly kind: PerkKind;
  /** Its behaviour may keep a number here, which starts at 0 and is part of the run's state. */
  memory: number;
}

/** What a perk does. Once it is held, each hook is called only while its pilot is live. */
export interface PerkBehaviour extends Behaviour {
  /** What rows name it by. */
  readonly id: string;
  /** Whether it could do anything for this pilot. One that could not is not dealt to them. */
  readonly suits?: (field: Field, slot: number) => boolean;
  /** Called once, as the card is taken. */
  readonly taken?: (field: Field, perk: Perk, pilot: Pilot) => void;
  /** Called every tick after collisions and pick-ups, so it can answer this tick's events, but for `killed`. */
  readonly act?: (field: Field, perk: Perk, pilot: Pilot) => void;
  /** Called for each of its pilot's kills, while the enemy's row is still there. What this kills may not be told of. */
  readonly killed?: (field: Field, perk: Perk, pilot: Pilot, enemy: number) => void;
  /** Called after one of its pilot's shots has damaged an enemy, and before the shot is spent. */
  readonly shotHit?: (field: Field, perk: Perk, shot: number, enemy: number) => void;
  /**
   * Gives what a hit by its pilot does in place of `amount`. It is called in the middle of other hits, so it must
   * neither damage an enemy nor call `within` or `along`: note what is due, and do it in `act`.
   */
  readonly deals?: (field: Field, perk: Perk, enemy: number, amount: number, source: Source) => number;
  /** Gives what a hit on its pilot does in place of `amount`, after armour. It must harm nobody. */
  readonly suffers?: (field: Field, perk: Perk, pilot: Pilot, amount: number, overTime: boolean) => number;
}

/** Named by a perk row's `behaviour`. */
export const perkBehaviours: Slot<PerkBehaviour> = defineSlot('survival.perk-behaviours');

/** One pilot's perks of one kind. */
export interface PerkRack {
  /** How many places of `rows` and `memory` are taken. */
  count: number;
  /** Indexes into the kind's table. */
  rows: number[];
  memory: number[];
  /** A bit for each row that they have banished. */
  barred: number[];
  /** How many of their coming offers hold only this kind. */
  owed: number;
}

/** A family of perks. Its plugin lists `table` in its `content` and `racks` in its `state`, and fills `perkKinds`. */
export interface PerkKind {
  /** What `Field.grantCard` and a summons name it by. */
  readonly id: string;
  /** What a card calls one, marked with `msg`. */
  readonly label: string;
  /** The heading of a list of them. */
  readonly plural: string;
  /** The most that a pilot has. */
  readonly most: number;
  /** At most 255 rows. */
  readonly table: ContentTable<PerkRow>;
  /** In a draw, where a weapon that the pilot has weighs 3. Its rows share this by their rarity, however many they are. */
  readonly weight: (field: Field, slot: number) => number;
  readonly racks: Slice<readonly PerkRack[]>;
}

/** Perks are not dealt under the rule `carriedBuilds`, since a loadout cannot carry them. */
export const perkKinds: Slot<PerkKind> = defineSlot('survival.perk-kinds');

const rowSchema = z.object({
  ...namedRowShape,
  behaviour: idSchema,
  params: z.optional(paramsSchema),
  stats: z.optional(pilotStatsSchema),
});

/** Declares a kind of perk, with a table whose key is `key`, such as `relics.relics`. */
export function definePerkKind(key: string, kind: Omit<PerkKind, 'table' | 'racks'>): PerkKind {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  const rack = { count: 0, rows: zeros(kind.most), memory: zeros(kind.most), barred: zeros(8), owed: 0 };
  return { ...kind, table: defineContent<PerkRow>(key, rowSchema), racks: definePerPilot(`${key}-held`, rack) };
}
