import { MAX_PILOTS, type JsonObject, type Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { WIRE_LIMITS } from './limits.ts';

/** One of the people at a screen. */
export interface PartyMember {
  /** May be empty. */
  readonly name: string;
  readonly loadout: JsonObject;
}

/** Everybody at one screen. They share a seat, and so a connection. */
export type Party = readonly PartyMember[];

/** Control characters, halves of pairs, and the marks that would turn the text around a name backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A name as one short line of text. */
export function tidyName(name: string): string {
  return name.replace(/\s+/g, ' ').trim().slice(0, WIRE_LIMITS.nameLength).replace(UNPRINTABLE, '').trim();
}

/** Checks a party's shape. The game's own plugin checks each loadout. */
export const partySchema: Schema<Party> = z
  .array(
    z.object({
      name: z.string().check(z.maxLength(WIRE_LIMITS.nameLength), z.overwrite(tidyName)),
      loadout: z.record(z.string(), z.unknown()),
    }),
  )
  .check(z.minLength(1), z.maxLength(MAX_PILOTS));
