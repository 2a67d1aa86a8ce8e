import { expect, test } from 'vitest';
import { REPORT } from '../../server/liveops.fixture.ts';
import { historyCsv } from '../history/history-csv.ts';
import { runsCsv } from '../runs/runs-csv.ts';
import { toCsv } from './csv.ts';

const lines = (csv: string) => csv.slice(1).split('\r\n').slice(0, -1);

test.each([
  ['=1+1', `"'=1+1"`],
  ['+1', `"'+1"`],
  ['-1 damage', `"'-1 damage"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['  =1', `"'  =1"`],
  ['\t=1', `"'\t=1"`],
  ['a;=1', `"a;'=1"`],
  ['a;-1+1', `"a;'-1+1"`],
  ['say "hi", twice\né', '"say ""hi"", twice\né"'],
  [-1.5, '-1.5'],
])('the field %j stays what it is', (field, written) => {
  expect(toCsv([[field]])).toBe(`\uFEFF${written}\r\n`);
});

test("runs have a column for each pilot's hull, level and weapons, and their revision's note as text", () => {
  const [head, row] = lines(
    runsCsv([{ ...REPORT, revision: 1, pilotCount: 1, at: 'T' }], [{ revision: 1, values: {}, note: '=1', at: '' }]),
  );
  expect(head).toMatch(
    /^at,mode,outcome,seconds,pilots,revision,revision_note,p1_hull,p1_level,p1_weapons,.*p4_weapons,flown_by,sides,stage$/,
  );
  expect(row).toBe(`T,toy,lost,90,1,1,"'=1",dart,7,gun:2,,,,,,,,,,people,,`);
});

test('history has a row for each change', () => {
  const first = { revision: 1, values: { 'A.B': 1, 'A.C': -2 }, note: '@me', at: 'T', by: 'ada' };
  const overlays = [{ name: 'fast', values: { 'A.B': 3 }, share: 0.5, note: '' }];
  const third = { ...first, revision: 3, note: '', overlays, message: '=Hi' };
  expect(lines(historyCsv([third, { ...first, revision: 2, note: '' }, first]))).toEqual([
    'revision,at,note,key,from,to,overlay,by',
    '3,T,,share,,0.5,fast,ada',
    '3,T,,A.B,,3,fast,ada',
    `3,T,,message,,"'=Hi",,ada`,
    '2,T,,,,,,ada',
    `1,T,"'@me",A.B,,1,,ada`,
    `1,T,"'@me",A.C,,-2,,ada`,
  ]);
});
