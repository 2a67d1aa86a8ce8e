import { ByteWriter, isFourshipError, NEUTRAL_INPUT } from '@fourship/core/sim';
import { tidyName } from '@fourship/kit/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeClientMessage, encodeClientMessage, type ClientMessage } from './client-messages.ts';
import { decodeRoomMessage, encodeRoomMessage, type RoomMessage } from './room-messages.ts';

const frames = [
  {
    inputs: [{ moveX: 127, moveY: -127, aimX: 3, aimY: 0, buttons: 5 }],
    commands: [{ type: 'a.b', pilot: 0, data: 1 }],
  },
  { inputs: [{ ...NEUTRAL_INPUT, moveX: 9 }], commands: [] },
];
const fromClients: ClientMessage[] = [
  { type: 'inputs', sync: 300, manned: 1, frames },
  { type: 'party', party: [{ name: 'Zoë 🚀', loadout: { hull: 'wisp' } }] },
  { type: 'bot', slot: 3, wanted: true },
  { type: 'mode', choice: { mode: 'hill', options: { rocks: 3, pace: 'fast' } } },
  { type: 'resync', sync: 1, cause: 'mismatch' },
];
const fromRooms: RoomMessage[] = [
  { type: 'frames', frames, taken: [1, 0] },
  { type: 'frames', frames, taken: [1, 200], hash: 0xfedcba98 },
  {
    type: 'snapshot',
    sync: 2,
    run: 1,
    slots: [1, 3],
    names: ['', 'Zoë', '', ''],
    packedSetup: Uint8Array.of(1, 2),
    packedState: Uint8Array.of(3),
  },
  { type: 'refusal', reason: 'full', values: { space: 1 } },
  { type: 'no-run' },
];

test('every message comes back as it was sent', () => {
  for (const message of fromClients) expect(decodeClientMessage(encodeClientMessage(message))).toEqual(message);
  for (const message of fromRooms) expect(decodeRoomMessage(encodeRoomMessage(message))).toEqual(message);
});

/** Noise, and real messages with a few bytes changed and their ends cut off. */
function damaged(samples: Uint8Array[]) {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const edited = fc.tuple(fc.constantFrom(...samples), edits, fc.nat(8)).map(([sample, changes, cut]) => {
    const bytes = sample.slice(0, cut < 4 ? undefined : 4 - cut - 1);
    for (const [at, value] of changes) bytes[at % Math.max(1, bytes.length)] = value;
    return bytes;
  });
  return fc.oneof(fc.uint8Array({ maxLength: 64 }), edited);
}

test.each([
  ['client', decodeClientMessage, fromClients.map(encodeClientMessage)],
  ['room', decodeRoomMessage, fromRooms.map((message) => encodeRoomMessage(message))],
] as const)('damaged bytes from a %s are read or refused, and never anything else', (_, decode, samples) => {
  const outcomes = new Set<string>();
  const check = (bytes: Uint8Array) => {
    try {
      decode(bytes);
      outcomes.add('read');
    } catch (error) {
      if (!isFourshipError(error)) throw error;
      outcomes.add('refused');
    }
  };
  fc.assert(fc.property(damaged(samples), check), { seed: 5, numRuns: 3000 });
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});

test('a few bytes cannot claim thousands of frames', () => {
  const bomb = new ByteWriter().byte(1).varint(1).byte(1).varint(65_000).byte(0).finish();
  expect(() => decodeClientMessage(bomb)).toThrow('too many inputs');
});

test('commands are few and small, and names short', () => {
  const send = (message: ClientMessage) => () => decodeClientMessage(encodeClientMessage(message));
  const withCommands = (count: number, data: string): ClientMessage => ({
    type: 'inputs',
    sync: 1,
    manned: 1,
    frames: [{ inputs: [], commands: Array.from({ length: count }, () => ({ type: 'a.b', pilot: 0, data })) }],
  });
  expect(send(withCommands(5, ''))).toThrow('too many commands');
  expect(send(withCommands(1, 'x'.repeat(300)))).toThrow('too long');
  expect(send({ type: 'party', party: [{ name: 'x'.repeat(17), loadout: {} }] })).toThrow('name');
});

test('a name is one line of text, and markup in it is left as text', () => {
  expect(tidyName('  Ada\n\tL\u0000\u202e ')).toBe('Ada L');
  expect(tidyName('<b>Bo</b>')).toBe('<b>Bo</b>');
  expect(tidyName('123456789012345🚀')).toBe('123456789012345');
});
