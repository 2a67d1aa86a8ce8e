import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { inflateAtMost } from './inflate.ts';

const plain = Uint8Array.from({ length: 4096 }, (_, at) => (at * at) % 251);
const packed = deflateSync(plain);

test('data unpacks up to its limit, and not a byte past it', () => {
  expect(inflateAtMost(packed, 4096, 'It')).toEqual(plain);
  expect(() => inflateAtMost(packed, 4095, 'It')).toThrow('It unpacks to more than its limit of 4 kB.');
});

test.each([
  ['cut short', packed.subarray(0, 40)],
  ['followed by a megabyte of nothing', Buffer.concat([packed, Buffer.alloc(1 << 20)])],
])('data that is %s is damaged', (_how, bytes) => {
  expect(() => inflateAtMost(bytes, 4096, 'It')).toThrow('It is damaged: it does not unpack.');
});
