import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTunablesFile, writeTunablesFile } from './tunables-file.ts';

const sample = readFileSync(new URL('../../samples/tunables-v1.json', import.meta.url), 'utf8');
const values = { 'CoopTether.TETHER_DAMP': 0.2, 'CoopTether.TETHER_RADIUS': 250 };
const read = (text: string, encoding?: BufferEncoding) => readTunablesFile(Buffer.from(text, encoding), 'a.json');

test('the sample of format 1 opens whole, and is what an export writes', () => {
  expect(read(sample)).toEqual(values);
  expect(writeTunablesFile({ revision: 3, values })).toBe(sample);
});

test('a file opens as editors, shells and people write it', () => {
  expect(read(`\uFEFF${sample.replaceAll('\n', '\r\n')}`, 'utf16le')).toEqual(values);
  expect(read(sample.replace('0.2', '"0,2"').replace('250', '2.5e2'))).toEqual(values);
  expect(read(JSON.stringify({ revision: 3, values }))).toEqual(values);
  expect(read(JSON.stringify(values))).toEqual(values);
  expect(read('{"values": {}}')).toEqual({});
});

test.each([
  [sample.replace('"version": 1', '"version": 2'), 'a.json has format 2'],
  [sample.replace('0.2', 'null'), 'In a.json, CoopTether.TETHER_DAMP must be a number'],
  [sample.replace('"values"', '"valeus"'), 'not a tunables file'],
  [sample.replace('fourship-tunables', 'fourship-profile'), 'not a tunables file'],
  [sample.slice(0, 90), 'not valid JSON'],
  ['{"seed": 7, "ticks": [[0, 0]]}', 'not a tunables file'],
  ['{"name": "another program", "version": 3}', 'not a tunables file'],
  ['{}', 'not a tunables file'],
  ['[1]', 'not a tunables file'],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
