import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFourshipError } from '../errors.ts';
import { decodeFrames, encodeFrames, MAX_BLOCK_FRAMES } from './codec.ts';
import { copyInput, EMPTY_FRAME, NEUTRAL_INPUT, toAxis, type Frame } from './frame.ts';

const axis = fc.integer({ min: -127, max: 127 });
const input = fc.record({ moveX: axis, moveY: axis, aimX: axis, aimY: axis, buttons: fc.nat(255) });
const command = fc.record({ type: fc.string(), pilot: fc.nat(3), data: fc.string({ unit: 'binary' }) });
const frames = fc.array(
  fc.record({
    inputs: fc.array(fc.option(input, { nil: undefined }), { maxLength: 4 }),
    commands: fc.array(command, { maxLength: 2 }),
  }),
);

const asTheRunSeesIt = ({ inputs, commands }: Frame) => ({
  inputs: [0, 1, 2, 3].map((slot) => copyInput(inputs[slot], { ...NEUTRAL_INPUT })),
  commands,
});

test('any frames come back as they went in', () => {
  fc.assert(
    fc.property(frames, (sent) => {
      expect(decodeFrames(encodeFrames(sent)).map(asTheRunSeesIt)).toEqual(sent.map(asTheRunSeesIt));
    }),
    { seed: 1 },
  );
});

test('an input out of range is forced into it the same way live and encoded', () => {
  const wild = { inputs: [{ moveX: 900, moveY: -128, aimX: NaN, aimY: 1.9, buttons: 257 }], commands: [] };
  const tame = { moveX: 127, moveY: -127, aimX: 0, aimY: 1, buttons: 1 };
  expect(asTheRunSeesIt(wild).inputs[0]).toEqual(tame);
  expect(decodeFrames(encodeFrames([wild]))[0].inputs[0]).toEqual(tame);
});

test('a stick quantizes the same in both directions', () => {
  expect([1, -1, 0.5, -0.5, 7, NaN].map(toAxis)).toEqual([127, -127, 64, -64, 127, 0]);
});

test('the bytes of a block are as documented', () => {
  const second = (moveX: number) => ({ inputs: [undefined, { ...NEUTRAL_INPUT, moveX, buttons: 1 }], commands: [] });
  expect([...encodeFrames([second(5), second(3)])]).toEqual([2, 0b10, 5, 254, 0, 0, 0, 0, 0, 0, 1, 0]);
});

test('damaged bytes decode or get a clear error, and never crash', () => {
  fc.assert(
    fc.property(frames, fc.nat(), fc.nat(255), fc.nat(3), (sent, at, value, cut) => {
      const bytes = encodeFrames(sent);
      bytes[at % bytes.length] = value;
      try {
        expect(decodeFrames(bytes.subarray(0, bytes.length - cut)).length).toBeLessThanOrEqual(MAX_BLOCK_FRAMES);
      } catch (error) {
        expect(isFourshipError(error)).toBe(true);
      }
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('a block is bounded both ways', () => {
  expect(() => encodeFrames(Array(MAX_BLOCK_FRAMES + 1).fill(EMPTY_FRAME))).toThrow('at most 65536 frames');
  expect(() => decodeFrames(Uint8Array.of(0xff, 0xff, 0xff, 0x7f, 0))).toThrow('claims 268435455 frames');
});
