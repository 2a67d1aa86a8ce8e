import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProblems } from '../keys.ts';
import { speed, TUNABLES } from '../toy.fixture.ts';
import { readTunablesFile, tunablesFile } from './tunables-file.ts';

const sample = readFileSync(new URL('../../../samples/tunables-v1.json', import.meta.url), 'utf8');
const values = { 'CoopTether.TETHER_DAMP': 0.2, 'CoopTether.TETHER_RADIUS': 250 };
const open = (text: string, encoding?: BufferEncoding) => readTunablesFile(Buffer.from(text, encoding), 'a', TUNABLES);
const read = (text: string, encoding?: BufferEncoding) => open(text, encoding).values;

test('the sample of format 1 opens whole, and is what an export writes', () => {
  expect(open(sample)).toEqual({ values, revision: 3, remarks: [] });
  expect(tunablesFile.writeFile({ revision: 3, values })).toBe(sample);
});

test('a file opens as editors, shells and people write it', () => {
  expect(read(`\uFEFF${sample.replaceAll('\n', '\r\n')}`, 'utf16le')).toEqual(values);
  expect(read(sample.replace('0.2', '"0,2"').replace('250', '2.5e2'))).toEqual(values);
  expect(read(`// Autumn\n${sample.replace('250', '250, /* was 300 */')}`)).toEqual(values);
  expect(read(JSON.stringify({ revision: 3, values }))).toEqual(values);
  expect(read(JSON.stringify(values))).toEqual(values);
  expect(read('{"values": {}}')).toEqual({});
});

test.each([
  'Toy.SPEED,0.5\nToy.LIVES,4',
  '\uFEFFkey,value\r\n"Toy.SPEED","0,5"\r\nToy.LIVES,4\r\n,\r\n',
  'sep=;\nAutumn balance;;\n;;\nSchlüssel;Wert;\nToy.SPEED;0,5;\nToy.LIVES;4;\n',
  '\tToy.SPEED\t0,5\r# Toy.GLOW\t1\r\tToy.LIVES\t 4 ',
  'Speed,0.5\nLives,4',
])('the spreadsheet %j is read', (text) => {
  expect(read(text)).toEqual({ 'Toy.SPEED': 0.5, 'Toy.LIVES': 4 });
});

test('between tabs, a point that is likelier to part thousands is refused', () => {
  const tunables = [{ ...speed, key: 'Boss.HP', default: 9000 }];
  expect(() => readTunablesFile(Buffer.from('Boss.HP\t12.500'), 'a', tunables)).toThrow('write 12500 or 12.5000');
  expect(read('Toy.SPEED\t1.125')).toEqual({ 'Toy.SPEED': 1.125 });
});

test('a key that can mean only one tunable is taken, with a remark', () => {
  expect(open('{"toy.speed": 3, "LIVES": 2}')).toEqual({
    values: { 'Toy.SPEED': 3, 'Toy.LIVES': 2 },
    remarks: ['Read toy.speed as Toy.SPEED and LIVES as Toy.LIVES.'],
  });
});

test('any other is left for the check, which suggests the right one', () => {
  const tunables = [...TUNABLES, { ...speed, key: 'Foe.SPEED' }];
  const typed = { SPEED: 1, 'Toy.SPEDE': 1, 'Gone.LIVES': 1, 'Toy.HAT': 1, 'Toy.GLOW': 7 };
  const taken = readTunablesFile(Buffer.from(JSON.stringify(typed)), 'a', tunables).values;
  expect(findProblems(tunables, taken).map(({ message }) => message.replace(/.* build\./, ''))).toEqual([
    ' Did you mean Toy.SPEED or Foe.SPEED?',
    ' Did you mean Toy.SPEED?',
    ' Did you mean Toy.LIVES?',
    '',
    'Toy.GLOW must be a number from 0 to 1, not 7.',
  ]);
});

test('a key beside "values" is taken, and any other field is named', () => {
  expect(open('{"values": {"Toy.SPEED": 3}, "Toy.LIVES": 2, "startsAt": "Monday"}')).toEqual({
    values: { 'Toy.SPEED': 3, 'Toy.LIVES': 2 },
    remarks: ['Ignored "startsAt".'],
  });
});

test.each([
  [sample.replace('"version": 1', '"version": 2'), 'a is from a newer release (format 2'],
  [sample.replace('0.2', 'null'), 'In a, CoopTether.TETHER_DAMP must be a number'],
  [sample.replace('RADIUS', 'DAMP'), 'a gives CoopTether.TETHER_DAMP twice, on lines 6 and 7'],
  ['{"values": {"Toy.SPEED": 1}, "speed": 2}', 'gives Toy.SPEED twice, on line 1'],
  [sample.replace('"values"', '"valeus"'), 'not a tunables file'],
  [sample.replace('fourship-tunables', 'fourship-profile'), 'not a tunables file'],
  [sample.slice(0, 90), 'not valid JSON at line 6'],
  ['{"seed": 7, "ticks": [[0, 0]]}', 'not a tunables file'],
  ['{"name": "another program", "version": 3}', 'not a tunables file'],
  ['{}', 'not a tunables file'],
  ['[1]', 'not a tunables file'],
  ['['.repeat(200_000), 'not a tunables file'],
  [' \n', 'a is empty'],
  ['name,age\nAda,36', 'not a tunables file'],
  ['key,value\n\nToy.SPEED,1\nToy.SPEED,2', 'twice, on lines 3 and 4'],
  ['key,value\nToy.SPEED,0,5', 'Line 2 of a has 3 cells'],
  ['Toy.SPEED,\nToy.LIVES,4', 'Line 1 of a has one cell'],
  ['Toy.SPEED;1.000', 'Line 1 of a is unclear: write 1000 or 1.0000'],
  ['Toy.SPEED,1\n#REF!', 'Line 2 of a has one cell'],
  ['Toy.SPEED,fast\nToy.LIVES,4', 'Toy.SPEED must be a number, not "fast"'],
  ['Toy.LIVES,4\nToy.SPEED,"1', 'Line 2 of a has a stray quote'],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
