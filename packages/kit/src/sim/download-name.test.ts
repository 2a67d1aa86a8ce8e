import { expect, test } from 'vitest';
import { downloadName } from './download-name.ts';

test('a download is named after the game', () => {
  expect(downloadName('runs.csv')).toBe('fourship-runs.csv');
});

test.each([
  ["Ana's Air Hockey 2!", 'anas-air-hockey-2'],
  ['../..\\<b>:*?"|', 'b'],
  ['.hidden', 'hidden'],
  ['Étoile Noire', 'étoile-noire'],
  ['星の船', '星の船'],
  ['a\u202Egnp.exe', 'a-gnp-exe'],
  ['🚀☄️', 'game'],
  [`${'x'.repeat(31)} and more`, 'x'.repeat(31)],
])('the name %j makes a safe file name', (name, stem) => {
  expect(downloadName('runs.csv', name)).toBe(`${stem}-runs.csv`);
});
