import { Button, isFourshipError } from '@fourship/core/sim';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from '../flights.fixture.ts';
import { readClassic } from './read-classic.ts';
import { columnsFromInput, inputFromColumns } from './row.ts';

const sample = (name: string) =>
  readFileSync(new URL(`../../../samples/classic-${name}.json`, import.meta.url), 'utf8');
const read = (text: string | Uint8Array) => readClassic(Buffer.from(text), 'the file');
const ZEROS = '0,0,0,0,0,0';
const { ticks } = JSON.parse(sample('two')) as { ticks: number[][] };
const two = `{"seed":7,"ticks":[\n${ticks.map((row) => JSON.stringify(row)).join(',\n')}\n]}\n`;
const indented = JSON.stringify({ seed: 7, ticks }, null, 2);

test.each([
  ['solo', 1, 90],
  ['two', 2, 180],
  ['four', 4, 120],
])('the %s sample has as many pilots as its last slot that is ever non-zero', (name, pilots, rows) => {
  expect(read(sample(name))).toMatchObject({ seed: 7, pilots, rows, cutShort: false });
});

test('columns are move, aim, decoy and warp, and missing ones are no input', () => {
  const [p1, p2, p3] = read(`{"seed":1,"ticks":[[1,-0.5,0,1,1,0,0,0,0,0,0,1]]}`).inputsAt(0);
  expect(p1).toEqual({ moveX: 127, moveY: -64, aimX: 0, aimY: 127, buttons: Button.decoy });
  expect(p2.buttons).toBe(Button.warp);
  expect(p3).toEqual({ moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 });
});

test('an aim longer than full tilt keeps its direction', () => {
  expect(inputFromColumns([0, 0, 400, -100, 0, 0])).toMatchObject({ aimX: 127, aimY: -32 });
});

test('every axis value survives being written and read', () => {
  for (let axis = -127; axis <= 127; axis++) {
    const input = { moveX: axis, moveY: 0, aimX: 127, aimY: axis, buttons: Button.warp };
    expect(inputFromColumns(columnsFromInput(input))).toEqual(input);
  }
});

test.each([
  ['a byte order mark', `\uFEFF${two}`],
  ['CRLF and indentation', indented.replaceAll('\n', '\r\n')],
  ['keys in another order, and others beside them', JSON.stringify({ ticks, by: 'Ada', seed: 7 })],
  ['other "ticks" before its own', JSON.stringify({ best: { ticks: [[1], [2]] }, seed: 7, ticks })],
  ['a comma after the last row', two.replace(/]\s*]}/, '],]}')],
  ['1.0 for 1', two.replaceAll('1', '1.0')],
  ['true for 1', two.replace(/(?<!-)1/g, 'true')],
  ['false for 0', two.replaceAll('0', 'false')],
  ['the seed as a string', two.replace('7', '" 7 "')],
  ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${indented}\r\n`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(two, 'utf16le').swap16()],
])('a file with %s is the same run', (_, variant) => {
  expect(play(variant)).toMatchObject({ hash: play(two).hash, replay: { cutShort: false } });
});

test('no row is used up while the run is held', () => {
  const rows = Array(250).fill([1, 0, 0, 0, 0, 0]);
  expect(play(JSON.stringify({ seed: 1, ticks: rows })).run.pilots.slots[0].x).toBe(500);
});

test.each([
  ['in a row', two.slice(0, two.indexOf('\n', 290) + 9), 10],
  ['after its rows', two.trim().slice(0, -1), 180],
  ['in a UTF-16 character', Buffer.from(two, 'utf16le').subarray(0, 2 * two.indexOf('\n', 290) + 7), 10],
])('a file cut %s keeps its whole rows', (_, text, rows) => {
  expect(read(text)).toMatchObject({ rows, cutShort: true });
});

test('wherever a file is cut, it keeps exactly its whole rows', () => {
  const text = `{"seed":7,"ticks":[[1,0,0,0,0.25,true],[${ZEROS}],[-1e0,0,0,0,0,0]],"by":"Zoë 🚀"}`;
  const bytes = Buffer.from(text);
  for (let length = text.indexOf('[') + 1; length < bytes.length; length++) {
    const rows = Math.min(3, text.slice(0, length).split(']').length - 1);
    expect(read(bytes.subarray(0, length))).toMatchObject({ seed: 7, rows, cutShort: true });
  }
});

test.each([
  [`[${ZEROS}],[${ZEROS},1]`, 'row 2 has 7 values, which is not whole pilots'],
  [`[${Array(5).fill(ZEROS).join()}]`, 'row 1 has 30 values, which is more than 4 pilots'],
  [`[${ZEROS}],[0,,0],[${ZEROS}]`, 'row 2 has a value that is not a finite number in column 2'],
  [`[${ZEROS}],[NaN,0,0,0,0,0],[${ZEROS}]`, 'row 2 has a value that is not a finite number in column 1'],
  [`[${ZEROS}],5`, 'row 2 is not a list'],
  ...['null', '1e999', 'NaN', '-Infinity', '"1"', '[1]', '{}'].map((value) => [
    `[${ZEROS}],[${ZEROS}],[0,${value},0,0,0,0]`,
    'row 3 has a value that is not a finite number in column 2',
  ]),
])('the rows %s are reported by row', (rows, message) => {
  expect(() => read(`{"seed":1,"ticks":[${rows}]}`)).toThrow(message);
});

test.each([
  ['{"ticks":[]}', 'has no "seed"'],
  ['{"seed":"","ticks":[]}', 'must be a whole number'],
  ['{"seed":NaN,"ticks":[]}', 'must be a whole number'],
  ['{"seed":1.5,"ticks":[]}', 'must be a whole number'],
  ['{"seed":4294967296,"ticks":[]}', 'fits 32 bits'],
  [`{"ticks":[[${ZEROS}],[0,`, 'cut short before its seed'],
  [`{"seed":1,"ticks":[[${ZEROS}] [${ZEROS}]]}`, 'is damaged: it is not valid JSON after row 1'],
  [`{"ticks":[[${ZEROS}]],"seed":12`, 'cut short before its seed'],
  [`{"seed":1,"ticks":[],"ticks":[[${ZEROS}]]}`, '"ticks" twice'],
  [`{"seed":1,"ticks":{"0":[${ZEROS}]}}`, 'is not a replay'],
  [`{"seed":1,"ticks":[],"more":${'['.repeat(65)}`, 'is damaged'],
  ['{"name":"fourship"}', 'is not a replay'],
  ['seed,ticks', 'is not a replay'],
  [' \n', 'is empty'],
])('%s is refused by its cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('any JSON, whole or cut, is read or refused in a sentence', () => {
  const file = fc.record({
    seed: fc.oneof(fc.nat(), fc.jsonValue()),
    ticks: fc.array(fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue({ maxDepth: 0 }), { minLength: 6, maxLength: 6 }))),
  });
  fc.assert(
    fc.property(fc.oneof(file, fc.jsonValue()), fc.nat({ max: 20 }), (json, cut) => {
      try {
        return read(JSON.stringify(json).slice(0, cut > 10 ? -cut : undefined)).rows >= 0;
      } catch (error) {
        return isFourshipError(error);
      }
    }),
    { seed: 20260314, numRuns: 500 },
  );
});
