import * as z from 'zod/mini';
import { FourshipError } from '../errors.ts';
import { parse } from '../schema.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { copyInput, MAX_PILOTS, NEUTRAL_INPUT, type Frame, type Input, type SentCommand } from './frame.ts';

/** The most frames in one encoded block: about 18 minutes. It bounds what a few bytes can unpack to. */
export const MAX_BLOCK_FRAMES = 65_536;

const CHANNELS: readonly ((input: Input) => number)[] = [
  ({ moveX }) => moveX,
  ({ moveY }) => moveY,
  ({ aimX }) => aimX,
  ({ aimY }) => aimY,
  ({ buttons }) => buttons,
];
const HAS_COMMANDS = 0x80;

const commandSchema = z.object({
  type: z.string(),
  pilot: z.optional(z.number()),
  data: z.optional(z.unknown()),
});

/**
 * Packs frames into a block that decodes on its own: a count, a byte of flags (a bit for each pilot with any input,
 * and one for commands), five delta-coded columns for each such pilot, then the commands with their frame's index.
 */
export function encodeFrames(frames: readonly Frame[]): Uint8Array<ArrayBuffer> {
  if (frames.length > MAX_BLOCK_FRAMES) {
    throw new FourshipError(`A block holds at most ${MAX_BLOCK_FRAMES} frames, not ${frames.length}.`);
  }
  // Plain loops: a room encodes and decodes some 150 of these a second.
  const body = new ByteWriter();
  let flags = 0;
  const inputs = frames.map((): Input => ({ moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 }));
  for (let slot = 0; slot < MAX_PILOTS; slot++) {
    let any = 0;
    for (let index = 0; index < frames.length; index++) {
      const { moveX, moveY, aimX, aimY, buttons } = copyInput(frames[index].inputs[slot], inputs[index]);
      any |= moveX | moveY | aimX | aimY | buttons;
    }
    if (any === 0) continue;
    flags |= 1 << slot;
    for (const read of CHANNELS) {
      let last = 0;
      for (const input of inputs) {
        const value = read(input);
        body.byte(value - last);
        last = value;
      }
    }
  }
  const commands = frames.reduce((count, frame) => count + frame.commands.length, 0);
  if (commands > 0) {
    flags |= HAS_COMMANDS;
    body.varint(commands);
    frames.forEach((frame, index) => frame.commands.forEach((command) => body.varint(index).json(command)));
  }
  return new ByteWriter().varint(frames.length).byte(flags).bytes(body.finish()).finish();
}

function toSignedByte(value: number): number {
  return (value << 24) >> 24;
}

/** Unpacks one block. Throws a `FourshipError` on anything that is not one. */
export function decodeFrames(bytes: Uint8Array): Frame[] {
  const reader = new ByteReader(bytes, 'A block of frames');
  const count = reader.varint();
  if (count > MAX_BLOCK_FRAMES) reader.fail(`it claims ${count} frames`);
  const flags = reader.byte();
  if ((flags & ~HAS_COMMANDS) >> MAX_PILOTS) reader.fail(`it has more than ${MAX_PILOTS} pilots`);
  const frames: { inputs: (Input | undefined)[]; commands: SentCommand[] }[] = [];
  while (frames.length < count) frames.push({ inputs: [], commands: [] });
  for (let slot = 0; slot < MAX_PILOTS; slot++) {
    if (!(flags & (1 << slot))) continue;
    const deltas = reader.bytes(count * CHANNELS.length);
    let last = NEUTRAL_INPUT;
    for (let index = 0; index < count; index++) {
      last = frames[index].inputs[slot] = {
        moveX: toSignedByte(last.moveX + deltas[index]),
        moveY: toSignedByte(last.moveY + deltas[count + index]),
        aimX: toSignedByte(last.aimX + deltas[2 * count + index]),
        aimY: toSignedByte(last.aimY + deltas[3 * count + index]),
        buttons: (last.buttons + deltas[4 * count + index]) & 0xff,
      };
    }
  }
  for (let left = flags & HAS_COMMANDS ? reader.varint() : 0; left > 0; left--) {
    const index = reader.varint();
    if (index >= count) reader.fail('a command falls outside it');
    frames[index].commands.push(parse(commandSchema, reader.json(), 'A command') as SentCommand);
  }
  if (reader.remaining > 0) reader.fail('bytes are left over');
  return frames;
}
