import { ByteReader, ByteWriter, FourshipError, MAX_PILOTS, parse } from '@fourship/core/sim';
import { DIFFICULTIES, type Difficulty } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';
import type { SavedFlight } from './flight.ts';
import type { Seating } from './seating.ts';

/** All that a room needs to go on, in this process or another. */
export interface Checkpoint {
  readonly seating: Seating;
  /** How many runs the room has started. */
  readonly runs: number;
  readonly difficulty: Difficulty;
  readonly flight: SavedFlight | undefined;
}

const FORMAT = 1;
const WHAT = "The room's checkpoint";

const headSchema = z.object({
  seating: z.object({
    seats: z.array(
      z.object({
        id: z.uint32(),
        tokenHash: z.string(),
        pilots: z.array(
          z.object({
            slot: z.uint32().check(z.lt(MAX_PILOTS)),
            name: z.string(),
            loadout: z.record(z.string(), z.unknown()),
          }),
        ),
        ready: z.boolean(),
        arrived: z.boolean(),
        awayTicks: z.uint32(),
        left: z.boolean(),
      }),
    ),
    lastSeat: z.uint32(),
    bots: z.array(z.boolean()).check(z.length(MAX_PILOTS)),
  }),
  runs: z.uint32(),
  difficulty: z.enum(DIFFICULTIES),
  keys: z.optional(z.array(z.string()).check(z.length(MAX_PILOTS))),
});

/** The format's version and a JSON head; then, if there is a run, its packed setup and its snapshot. */
export function encodeCheckpoint({ flight, ...rest }: Checkpoint): Buffer {
  const head = new ByteWriter().varint(FORMAT).json({ ...rest, keys: flight?.keys });
  if (!flight) return Buffer.from(head.finish());
  return Buffer.concat([head.varint(flight.packedSetup.length).finish(), flight.packedSetup, flight.state]);
}

/** Throws a `FourshipError` on a checkpoint that is damaged, or from a newer release. */
export function decodeCheckpoint(bytes: Uint8Array): Checkpoint {
  const reader = new ByteReader(bytes, WHAT);
  const format = reader.varint();
  if (format > FORMAT) {
    throw new FourshipError(`${WHAT} has format ${format}, from a newer release; this one reads up to ${FORMAT}.`);
  }
  const { keys, ...rest } = parse(headSchema, reader.json(), WHAT);
  const flight = keys && { keys, packedSetup: reader.bytes(reader.varint()), state: reader.bytes(reader.remaining) };
  return { ...rest, flight };
}
