import { ByteReader, ByteWriter, decodeFrames, encodeFrames, parse, type Frame } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { refusalCodeSchema, type RefusalCode } from './refusals.ts';

/** The next frames of the run. */
export interface Frames {
  readonly type: 'frames';
  readonly frames: readonly Frame[];
  /** For each frame, how many of this client's inputs it used up: 0 if one was late, and more after a pile-up. */
  readonly taken: readonly number[];
  /** The run's hash after the last of them. Only some messages have one. */
  readonly hash?: number;
}

/** The whole run, on joining, rejoining or a mismatch. */
export interface Snapshot {
  readonly type: 'snapshot';
  /** Counts this connection's snapshots. */
  readonly sync: number;
  /** Which of the room's runs it is. */
  readonly run: number;
  /** The roster slot of each member of this client's party. */
  readonly slots: readonly number[];
  /** By roster slot: the name of whoever flies it in this run, or an empty string. */
  readonly names: readonly string[];
  readonly packedSetup: Uint8Array;
  readonly packedState: Uint8Array;
}

/** What a room sends to a client. */
export type RoomMessage =
  | Frames
  | Snapshot
  /** Sent in place of a snapshot when there is no run for this client to show. */
  | { readonly type: 'no-run' }
  /** Sent when nothing else has been for about a second, so that a quiet lobby can be told from a dead link. */
  | { readonly type: 'heartbeat' }
  /** The answer to a change of party that the room could not make. */
  | ({ readonly type: 'refusal' } & RefusalCode);

const KIND = { frames: 1, hashedFrames: 2, snapshot: 3, 'no-run': 4, heartbeat: 5, refusal: 6 } as const;
const WHAT = "A room's message";
const namesSchema = z.array(z.string());

/** Packs a message for the wire. `block` saves encoding the same frames again for each client. */
export function encodeRoomMessage(message: RoomMessage, block?: Uint8Array): Uint8Array {
  const writer = new ByteWriter();
  if (message.type === 'frames') {
    if (message.hash === undefined) writer.byte(KIND.frames);
    else writer.byte(KIND.hashedFrames).varint(message.hash);
    writer.varint(message.taken.length);
    for (const count of message.taken) writer.varint(count);
    return writer.bytes(block ?? encodeFrames(message.frames)).finish();
  }
  writer.byte(KIND[message.type]);
  if (message.type === 'refusal') writer.json({ reason: message.reason, values: message.values });
  if (message.type === 'snapshot') {
    const { sync, run, slots, names, packedSetup, packedState } = message;
    writer.varint(sync).varint(run).varint(slots.length).bytes(Uint8Array.from(slots)).json(names);
    writer.varint(packedSetup.length).bytes(packedSetup).bytes(packedState);
  }
  return writer.finish();
}

/** Unpacks a message. Throws a `FourshipError` on anything that is not one. */
export function decodeRoomMessage(bytes: Uint8Array): RoomMessage {
  const reader = new ByteReader(bytes, WHAT);
  switch (reader.byte()) {
    case KIND.frames:
      return readFrames(reader);
    case KIND.hashedFrames: {
      const hash = reader.varint();
      return { ...readFrames(reader), hash };
    }
    case KIND.snapshot:
      return {
        type: 'snapshot',
        sync: reader.varint(),
        run: reader.varint(),
        slots: [...reader.bytes(reader.varint())],
        names: parse(namesSchema, reader.json(), WHAT),
        packedSetup: reader.bytes(reader.varint()),
        packedState: reader.bytes(reader.remaining),
      };
    case KIND['no-run']:
      return { type: 'no-run' };
    case KIND.heartbeat:
      return { type: 'heartbeat' };
    case KIND.refusal:
      return { type: 'refusal', ...parse(refusalCodeSchema, reader.json(), WHAT) };
    default:
      return reader.fail('its kind is unknown');
  }
}

function readFrames(reader: ByteReader): Frames {
  const taken: number[] = [];
  for (let left = reader.varint(); left > 0; left--) taken.push(reader.varint());
  const frames = decodeFrames(reader.bytes(reader.remaining));
  return frames.length === taken.length ? { type: 'frames', frames, taken } : reader.fail('its counts disagree');
}
