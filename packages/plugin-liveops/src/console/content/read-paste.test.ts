import { keysOf, tablesOf } from '@fourship/core/sim';
import { expect, test } from 'vitest';
import { armoury, guns } from '../../shared/armoury.fixture.ts';
import { readPaste } from './read-paste.ts';
import { contentKeysIn, fieldSheets, rowsFound, sharedColumns, tableSheet } from './sheets.ts';

const whole = tableSheet(guns.key, tablesOf([armoury]).get(guns.key)!, contentKeysIn(keysOf([armoury])));
const shown = { ...whole, columns: sharedColumns(whole) };
const [levels] = fieldSheets(whole, whole.rows[0], { 'levels.0': 'level 2', 'levels.1': 'level 3' });

/** Pastes into the railgun's damage, unless told where. */
function paste(text: string, where = {}) {
  const { values, ...rest } = readPaste(text, { shown, whole, row: 0, column: 1, ...where });
  return { ...rest, values: Object.fromEntries(Object.entries(values).map(([key, to]) => [key.slice(13), to])) };
}

const MEANT = {
  'rail.stats.damage': 30,
  'rail.stats.cooldown': 1.5,
  'pea.stats.damage': 3,
  'pea.stats.cooldown': 0.25,
};

test('a grid shows what rows share, and each row has its lists to itself', () => {
  expect(shown.columns.map(({ id }) => id)).toEqual(['price', 'stats.damage', 'stats.cooldown']);
  expect(levels.rows.map((row) => [row.label, ...levels.columns.map((at) => levels.keyAt(row, at)?.default)])).toEqual([
    ['level 2', 16, undefined],
    ['level 3', undefined, 1],
  ]);
});

test("a search finds rows by name, and by their numbers' keys", () => {
  const found = (search: string) => rowsFound(whole, search).map(({ id }) => id);
  expect([found('SHOOTER pea'), found('cooldown'), found('armoury.guns.beam.price'), found('zz')]).toEqual([
    ['pea'],
    ['rail', 'pea'],
    ['beam'],
    [],
  ]);
});

test.each([
  ['a block with tabs', '30\t1.5\r\n3\t0.25\r\n'],
  ['a block with decimal commas', '30\t1,5\n3\t0,25'],
  ['a block with commas', '30,1.5\n3,0.25'],
  ['a block under a title', 'Autumn balance\n\n30;1,5\n3;0,25\n\n'],
  ['columns under a header, in another order', 'cooldown\tdamage\n1.5\t30\n0.25\t3'],
  ['rows that start with their names', 'Pea shooter\t3\t0.25\nrail\t30\t1.5'],
  ['commas, with a semicolon in a note', 'id,damage,cooldown,note\nrail,30,1.5,up;2\npea,3,0.25,'],
  ['an export', '\uFEFFid,price,stats.damage,stats.cooldown\r\nrail,,30,1.5\r\npea,,3,0.25\r\n'],
  [
    'a sheet as people keep one',
    'Guns, autumn;;;\n;;;\nNotes;Weapon;Damage;Cooldown (s)\n"too\nstrong";RAILGUN; 30 ;"1,5"\n;;;\n;pea;3;0,25\n;"Beam, wide";–;\nAsk Kim;;;',
  ],
])('%s sets the same numbers', (_form, text) => {
  expect(paste(text)).toMatchObject({ values: MEANT, faults: [] });
});

test('an empty row of a block keeps its place, and one column may have decimal commas', () => {
  expect(paste('30,5\n\n6\n')).toEqual({
    values: { 'rail.stats.damage': 30.5, 'beam.stats.damage': 6 },
    faults: [],
    remarks: ['Read as one column, with decimal commas.'],
  });
});

test('a header reaches columns and rows that are not on show, and says which columns it does not know', () => {
  expect(paste('id,levels.0.damage,damgae\nbeam,4,9', { shown: { ...shown, rows: [] } })).toEqual({
    values: { 'beam.levels.0.damage': 4 },
    faults: [],
    remarks: ['Passed over "damgae", which armoury.guns does not have.'],
  });
});

test('every bad cell is named, and then nothing is set', () => {
  expect(paste('id;damage;cooldown;price\nrail;lots;#REF!;1.500\nlaser;1\nbeam;9000;2;1,5\npea;3\npea;4;;;7')).toEqual({
    values: {},
    remarks: [],
    faults: [
      'Line 2: Railgun: stats.damage must be a number, not "lots".',
      'Line 2: Railgun: stats.cooldown must be a number, not "#REF!".',
      'Line 2: Railgun: price is unclear: write 1500 or 1.5000, not 1.500.',
      'Line 3: armoury.guns has no row "laser".',
      'Line 4: Beam, wide: stats.damage must be a number from 0 to 5000, not 9000.',
      'Line 4: Beam, wide has no stats.cooldown to set to "2".',
      'Line 4: Beam, wide: price must be a whole number from 0 to 5000, not 1.5.',
      'Line 6: Pea shooter: stats.damage is also set on line 5.',
      'Line 6: "7" falls beyond the last column.',
    ],
  });
});

test.each([
  ['1\n2\n3\n4', 'Line 4: "4" falls below the last row.'],
  ['dmg\tcd\n30\t1.5', 'Line 1: None of "dmg" or "cd" is a number or a column of armoury.guns.'],
  ['#REF!\n3', 'Line 1: "#REF!" is not a number or a column of armoury.guns.'],
  ['Nothing here', 'Line 1: Railgun: stats.damage must be a number, not "Nothing here".'],
  ['\n\t\n', 'It holds no numbers.'],
])('%j is refused, with the cause', (text, fault) => {
  expect(paste(text).faults).toEqual([fault]);
});

test("a list's rows are not taken by number, since lists count from 0 and levels from 1", () => {
  const where = { shown: levels, whole: levels, column: 0 };
  expect(paste('level\tdamage\n1\t20', where).faults).toEqual(['Line 2: Railgun: levels has no row "1".']);
  expect(paste('level\tdamage\nLevel 2\t20', where).values).toEqual({ 'rail.levels.0.damage': 20 });
});
