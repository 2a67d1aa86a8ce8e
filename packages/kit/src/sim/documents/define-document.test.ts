import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { defineDocument } from './define-document.ts';

const log = defineDocument({
  kind: 'a logbook',
  format: 'logbook',
  maxBytes: 1024,
  versions: [
    { schema: z.object({ minutes: z.number() }) },
    { schema: z.object({ seconds: z.number() }), from: (old) => ({ seconds: old.minutes * 60 }) },
    { schema: z.object({ seconds: z.number(), goals: z.array(z.string()) }), from: (old) => ({ ...old, goals: [] }) },
  ],
});
const file = (text) => new File([text], 'log.json');

test.each([
  [{ version: 1, minutes: 2 }, []],
  [{ version: 2, seconds: 120 }, []],
  [{ version: 3, seconds: 120, goals: ['ace'] }, ['ace']],
])('%j opens as the newest version', (stored, goals) => {
  expect(log.read({ format: 'logbook', ...stored }, 'The log')).toEqual({ seconds: 120, goals });
});

test('what is written is stamped, and reads back from a file', async () => {
  const text = log.writeFile({ seconds: 1, goals: [], version: 1 });
  expect(text).toMatch(/^{\n {2}"format": "logbook",\n {2}"version": 3,/);
  expect(await log.readFile(file(text.padEnd(1024)))).toEqual({ seconds: 1, goals: [] });
});

test.each([
  ['null', 'other-format', '"log.json" is not a logbook.'],
  ['{"format": "map", "version": 1}', 'other-format', '"log.json" is not a logbook.'],
  ['{"format": "logbook"}', 'invalid-data', '"log.json" is damaged: it does not say which version it is.'],
  [
    '{"format": "logbook", "version": 0}',
    'invalid-data',
    '"log.json" is damaged: it does not say which version it is.',
  ],
  ['{"format": "logbook", "version": 1}', 'invalid-data', '"log.json" is not valid at minutes: it is missing.'],
  [
    '{"format": "logbook", "version": 4}',
    'newer-version',
    '"log.json" is from a newer release (format 4; this one reads 3): update the game.',
  ],
  [' '.repeat(1025), 'too-large', '"log.json" is too large to be a logbook: the limit is 1 kB.'],
])('anything else gets one sentence and a code (%#)', async (text, code, message) => {
  await expect(log.readFile(file(text))).rejects.toMatchObject({ code, message });
});
