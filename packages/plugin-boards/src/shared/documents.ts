import { setupSchema, type Schema, type Setup, type TunableValues } from '@fourship/core/sim';
import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { KINDS, type Kind } from './kinds.ts';

/** One board, for every size of crew. Times are ISO 8601. */
export interface Board {
  readonly id: string;
  readonly kind: Kind;
  /** Null in a build without sectors. */
  readonly sector: { readonly id: string; readonly name: string } | null;
  readonly opensAt: string;
  /** Null for an all-time board. */
  readonly closesAt: string | null;
}

/** A board with what it is flown from. */
export interface PinnedBoard {
  readonly board: Board;
  /** It has no crew. */
  readonly setup: Setup;
  /** The live values that the setup was made from. */
  readonly values: TunableValues;
}

/** Something that a pilot carried at the end. `name` is in English. */
export interface Gear {
  readonly name: string;
  readonly level?: number;
}

/** What a pilot ended with. */
export interface ShipBuild {
  readonly slot: number;
  readonly hull: string;
  readonly level: number;
  readonly weapons: readonly Gear[];
  /** Passives, and then perks. */
  readonly others: readonly Gear[];
}

/** What the server found by flying a run. */
export interface FlightFacts {
  /** On the game's clock, in ticks. */
  readonly time: number;
  readonly won: boolean;
  /** It has bot seats, so an operator entered it. */
  readonly bots: boolean;
  /** It was flown in one of the server's rooms, and so at full speed. */
  readonly room: boolean;
  readonly builds: readonly ShipBuild[];
}

/** Checks a `Board`. */
export const boardSchema: Schema<Board> = z.object({
  id: z.string(),
  kind: z.enum(KINDS),
  sector: z.nullable(z.object({ id: z.string(), name: z.string() })),
  opensAt: z.string(),
  closesAt: z.nullable(z.string()),
});

const gear = z.array(z.object({ name: z.string(), level: z.optional(z.int()) }));

/** Checks `FlightFacts`. */
export const flightSchema: z.ZodMiniObject<{ [Key in keyof FlightFacts]: Schema<FlightFacts[Key]> }> = z.object({
  time: z.int(),
  won: z.boolean(),
  bots: z.boolean(),
  room: z.boolean(),
  builds: z.array(z.object({ slot: z.int(), hull: z.string(), level: z.int(), weapons: gear, others: gear })),
});

/** A board as the server keeps and sends it, and as a browser keeps it for flying offline. */
export const boardDocument: DocumentType<PinnedBoard> = defineDocument({
  kind: msg('a board'),
  format: 'fourship-board',
  maxBytes: 4 * 1024 * 1024,
  versions: [
    { schema: z.object({ board: boardSchema, setup: setupSchema, values: z.record(z.string(), z.number()) }) },
  ],
});

/** What the server keeps of a row beside its replay. */
export const flightDocument: DocumentType<FlightFacts> = defineDocument({
  kind: msg('an entry'),
  maxBytes: 64 * 1024,
  versions: [{ schema: flightSchema }],
});
