import { MAX_PILOTS, type JsonObject, type Schema } from '@fourship/core/sim';
import { tidyName } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { WIRE_LIMITS } from './limits.ts';

/** One of the people at a screen. */
export interface PartyMember {
  /** May be empty. */
  readonly name: string;
  readonly loadout: JsonObject;
}

/** Everybody at one screen. They share a seat, and so a connection. A spectator's party is empty. */
export type Party = readonly PartyMember[];

/** A member as they travel. `shares` names the fields of their loadout that are the first member's. */
interface PackedMember extends PartyMember {
  readonly shares?: string[];
}

/** One screen's pilots mostly bring the same long lists of unlocks, and four copies would not fit in a message. */
export function packParty(party: Party): readonly PackedMember[] {
  return party.map(({ name, loadout }, member) => {
    const isShared = (key: string): boolean => JSON.stringify(loadout[key]) === JSON.stringify(party[0].loadout[key]);
    const shares = member > 0 ? Object.keys(loadout).filter(isShared) : [];
    if (shares.length === 0) return { name, loadout };
    const own = Object.entries(loadout).filter(([key]) => !shares.includes(key));
    return { name, loadout: Object.fromEntries(own), shares };
  });
}

function unpackParty(packed: PackedMember[]): Party {
  return packed.map(({ name, loadout, shares = [] }) => {
    const shared = Object.entries(packed[0].loadout).filter(([key]) => shares.includes(key));
    return { name, loadout: { ...Object.fromEntries(shared), ...loadout } };
  });
}

/** Checks the shape of a party, packed or not, and unpacks it. The game's own plugin checks each loadout. */
export const partySchema: Schema<Party> = z.pipe(
  z
    .array(
      z.object({
        name: z.string().check(z.maxLength(WIRE_LIMITS.nameLength), z.overwrite(tidyName)),
        loadout: z.record(z.string(), z.unknown()),
        shares: z.optional(z.array(z.string())),
      }),
    )
    .check(z.maxLength(MAX_PILOTS)),
  z.transform(unpackParty),
);
