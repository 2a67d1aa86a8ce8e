import { ByteReader, ByteWriter, decodeFrames, encodeFrames, MAX_PILOTS, type Frame } from '@fourship/core/sim';
import { defineDocument } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { INTERRUPTIONS, type Interruption } from '../../protocol/lobby.ts';
import { modeChoiceSchema, type ModeChoice } from '../../protocol/modes.ts';
import { unpack } from '../../protocol/packing.ts';
import { pack } from './pack.ts';
import type { SavedRun } from './room-run.ts';
import { keyOf, type Seating } from './seating.ts';

/** All that a room needs to go on, in this process or another. */
export interface Checkpoint<Run = SavedRun> {
  readonly seating: Seating;
  /** How many runs the room has started. */
  readonly runs: number;
  readonly choice: ModeChoice;
  readonly interruption?: Interruption;
  /** Decides the whole room's side of each overlay. */
  readonly sideKey?: string;
  readonly run?: Run;
}

/** A run as a snapshot that is stored apart, and the frames since. */
export interface JournaledRun extends Pick<SavedRun, 'keys' | 'names'> {
  /** The snapshot's id. */
  readonly snapshot: string;
  /** Each is from `packFrames`. */
  readonly blocks: readonly Uint8Array[];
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
  snapshot: z.optional(z.string()),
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

function sized(bytes: Uint8Array): Uint8Array[] {
  return [new ByteWriter().varint(bytes.length).finish(), bytes];
}

/**
 * The format's version and a JSON head. A whole run follows as its packed setup and its state. When the head names a
 * snapshot, blocks of frames follow instead.
 */
export function encodeCheckpoint({ run, ...rest }: Checkpoint<SavedRun | JournaledRun>): Buffer {
  const roster = run && { keys: run.keys, names: run.names };
  const start = (snapshot?: string): Uint8Array =>
    new ByteWriter()
      .varint(head.version)
      .json({ ...rest, roster, snapshot })
      .finish();
  if (!run) return Buffer.from(start());
  if ('snapshot' in run) return Buffer.concat([start(run.snapshot), ...run.blocks.flatMap(sized)]);
  return Buffer.concat([start(), ...sized(run.packedSetup), run.state]);
}

/** One block of a `JournaledRun`. */
export function packFrames(frames: readonly Frame[]): Uint8Array {
  // Copied, since zlib's result is a view of a far larger buffer.
  return new Uint8Array(pack(encodeFrames(frames)));
}

/** What a `JournaledRun` names: the packed setup, and the packed state. */
export function encodeSnapshot({ packedSetup, state }: SavedRun): Buffer {
  return Buffer.concat([...sized(packedSetup), pack(state)]);
}

function readHead(bytes: Uint8Array): [z.infer<typeof v2>, ByteReader] {
  head.checkSize(bytes.length, WHAT);
  const reader = new ByteReader(bytes, WHAT);
  const version = reader.varint();
  head.checkVersion(version, WHAT);
  return [head.upgrade(version, reader.json(), WHAT), reader];
}

/** A checkpoint's seats, and the id of the snapshot that it needs, if any. It throws as `decodeCheckpoint` does. */
export function decodeHead(bytes: Uint8Array): { readonly seating: Seating; readonly snapshot?: string } {
  return readHead(bytes)[0];
}

/** Throws a `FourshipError` on a checkpoint that is damaged, lacks its snapshot, or is from a newer release. */
export function decodeCheckpoint(bytes: Uint8Array, snapshotBytes?: Uint8Array): Checkpoint {
  const [{ roster, snapshot, ...rest }, reader] = readHead(bytes);
  if (!roster) return rest;
  if (snapshot === undefined) return { ...rest, run: { ...roster, ...readRun(reader) } };
  const { packedSetup, state } = readRun(new ByteReader(snapshotBytes ?? reader.fail('its snapshot is gone'), WHAT));
  const frames: Frame[] = [];
  while (reader.remaining > 0) frames.push(...decodeFrames(unpack(reader.bytes(reader.varint()))));
  return { ...rest, run: { ...roster, packedSetup, state: unpack(state), frames } };
}

function readRun(reader: ByteReader): Pick<SavedRun, 'packedSetup' | 'state'> {
  return { packedSetup: reader.bytes(reader.varint()), state: reader.bytes(reader.remaining) };
}
