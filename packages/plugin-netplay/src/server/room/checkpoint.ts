import { ByteReader, ByteWriter, MAX_PILOTS } from '@fourship/core/sim';
import { defineDocument } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { INTERRUPTIONS, type Interruption } from '../../protocol/lobby.ts';
import { modeChoiceSchema, type ModeChoice } from '../../protocol/modes.ts';
import type { SavedRun } from './room-run.ts';
import { keyOf, type Seating } from './seating.ts';

/** All that a room needs to go on, in this process or another. */
export interface Checkpoint {
  readonly seating: Seating;
  /** How many runs the room has started. */
  readonly runs: number;
  readonly choice: ModeChoice;
  readonly interruption?: Interruption;
  /** Decides the whole room's side of each overlay. */
  readonly sideKey?: string;
  readonly run?: SavedRun;
}

const WHAT = "The room's checkpoint";

const bySlot = z.array(z.string()).check(z.length(MAX_PILOTS));

const marks = { tokenHash: z.string(), browserHash: z.optional(z.string()), address: z.optional(z.string()) };

const seating = z.object({
  seats: z.array(
    z.object({
      id: z.uint32(),
      ...marks,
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
  locked: z.optional(z.boolean()),
  removals: z.optional(z.array(z.object(marks))),
});

const v1 = z.object({ seating, runs: z.uint32(), difficulty: z.string(), keys: z.optional(bySlot) });

const v2 = z.object({
  seating,
  runs: z.uint32(),
  choice: modeChoiceSchema,
  interruption: z.optional(z.enum(INTERRUPTIONS)),
  sideKey: z.optional(z.string()),
  roster: z.optional(z.object({ keys: bySlot, names: bySlot })),
});

/** Every room of version 1 played Endless, and only its seats had its pilots' names. */
function fromV1({ difficulty, keys, ...rest }: z.infer<typeof v1>): z.infer<typeof v2> {
  const seated = rest.seating.seats.flatMap((seat) =>
    seat.pilots.map(({ name }, member) => ({ key: keyOf(seat, member), name })),
  );
  const roster = keys && { keys, names: keys.map((key) => seated.find((pilot) => pilot.key === key)?.name ?? '') };
  return { ...rest, choice: { mode: 'endless', options: { difficulty } }, roster };
}

const head = defineDocument({
  kind: "a room's checkpoint",
  maxBytes: 64 * 1024 * 1024,
  versions: [{ schema: v1 }, { schema: v2, from: fromV1 }],
});

/** The format's version and a JSON head; then, if there is a run, its packed setup and its snapshot. */
export function encodeCheckpoint({ run, ...rest }: Checkpoint): Buffer {
  const roster = run && { keys: run.keys, names: run.names };
  const writer = new ByteWriter().varint(head.version).json({ ...rest, roster });
  if (!run) return Buffer.from(writer.finish());
  return Buffer.concat([writer.varint(run.packedSetup.length).finish(), run.packedSetup, run.state]);
}

/** Throws a `FourshipError` on a checkpoint that is damaged, or from a newer release. */
export function decodeCheckpoint(bytes: Uint8Array): Checkpoint {
  head.checkSize(bytes.length, WHAT);
  const reader = new ByteReader(bytes, WHAT);
  const version = reader.varint();
  head.checkVersion(version, WHAT);
  const { roster, ...rest } = head.upgrade(version, reader.json(), WHAT);
  const run = roster && {
    ...roster,
    packedSetup: reader.bytes(reader.varint()),
    state: reader.bytes(reader.remaining),
  };
  return { ...rest, run };
}
