import { expect, test } from 'vitest';
import { CODE_ALPHABET, readCode } from './code.ts';

test.each([
  'CDF347',
  'cdf347',
  ' cdf 347\n',
  'CDF-347',
  'c d f – 3 4 7',
  '\ufeffCDF\u00a0347\u200b',
  '"CDF347".',
  'ＣＤＦ３４７',
  'http://192.168.1.20:4444/?room=CDF347',
  'Come and play! https://example.org/game/?effects=off&room=cdf-347#top',
  '<https://example.org/?room=CDF%20347>.',
  'CDF347>',
  'CDF347%3E',
  'CDF347)🚀',
  'CDF347 see you there',
  'CDF347?utm_source=chat',
  'https://example.org/?room=CDF347%253E',
  '<https://example.org/?room=CDF347|Play>',
  '_https://example.org/?a=1&amp;room=CDF347_',
  'https://example.org/?room=CDF347/来玩',
  'https://out.example/?to=https%3A%2F%2Fexample.org%2F%3Froom%3DCDF347&h=1',
])('%j is read as the code CDF347', (typed) => {
  expect(readCode(typed)).toBe('CDF347');
});

test.each([
  '',
  'CDF34',
  'CDF3477',
  'CDF340',
  '?room=CDF34&c=7',
  'CDF34 come',
  'https://example.org/',
  '?room=',
  "' OR 1=1",
])('%j is no code', (typed) => {
  expect(readCode(typed)).toBeUndefined();
});

test('no two characters of a code look alike', () => {
  for (const alike of ['0OQD', '1IL', '2Z', '5S', '6G', '8B', 'UV']) {
    expect([...alike].filter((character) => CODE_ALPHABET.includes(character)).length).toBeLessThan(2);
  }
});
