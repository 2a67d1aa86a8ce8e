import * as z from 'zod/mini';
import { FourshipError } from '../errors.ts';
import { parse } from '../schema.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { copyInput, MAX_PILOTS, NEUTRAL_INPUT, type Frame, type Input, type SentCommand } from './frame.ts';

/** The most frames in one encoded block: about 18 minutes. It bounds what a few bytes can unpack to. */
export const MAX_BLOCK_FRAMES = 65_536;

const CHANNELS = ['moveX', 'moveY', 'aimX', 'aimY', 'buttons'] as const;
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
  const body = new ByteWriter();
  let flags = 0;
  for (let slot = 0; slot < MAX_PILOTS; slot++) {
    const inputs = frames.map((frame) => copyInput(frame.inputs[slot], { ...NEUTRAL_INPUT }));
    if (inputs.every((input) => CHANNELS.every((channel) => input[channel] === 0))) continue;
    flags |= 1 << slot;
    for (const channel of CHANNELS) {
      inputs.forEach((input, index) => body.byte(input[channel] - (index > 0 ? inputs[index - 1][channel] : 0)));
    }
  }
  const commands = frames.flatMap((frame, index) => frame.commands.map((command) => ({ index, command })));
  if (commands.length > 0) {
    flags |= HAS_COMMANDS;
    body.varint(commands.length);
    for (const { index, command } of commands) body.varint(index).json(command);
  }
  return new ByteWriter().varint(frames.length).byte(flags).bytes(body.finish()).finish();
}

/** Unpacks one block. Throws a `FourshipError` on anything that is not one. */
export function decodeFrames(bytes: Uint8Array): Frame[] {
  const reader = new ByteReader(bytes, 'A block of frames');
  const count = reader.varint();
  if (count > MAX_BLOCK_FRAMES) reader.fail(`it claims ${count} frames`);
  const flags = reader.byte();
  if ((flags & ~HAS_COMMANDS) >> MAX_PILOTS) reader.fail(`it has more than ${MAX_PILOTS} pilots`);
  const frames = Array.from({ length: count }, () => ({
    inputs: [] as (Input | undefined)[],
    commands: [] as SentCommand[],
  }));
  for (let slot = 0; slot < MAX_PILOTS; slot++) {
    if (!(flags & (1 << slot))) continue;
    const deltas = reader.bytes(count * CHANNELS.length);
    const sums = new Int8Array(CHANNELS.length);
    frames.forEach(({ inputs }, index) => {
      for (let channel = 0; channel < sums.length; channel++) sums[channel] += deltas[channel * count + index];
      inputs[slot] = { moveX: sums[0], moveY: sums[1], aimX: sums[2], aimY: sums[3], buttons: sums[4] & 0xff };
    });
  }
  for (let left = flags & HAS_COMMANDS ? reader.varint() : 0; left > 0; left--) {
    const index = reader.varint();
    if (index >= count) reader.fail('a command falls outside it');
    frames[index].commands.push(parse(commandSchema, reader.json(), 'A command') as SentCommand);
  }
  if (reader.remaining > 0) reader.fail('bytes are left over');
  return frames;
}
