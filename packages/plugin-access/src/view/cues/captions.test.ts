import { expect, test } from 'vitest';
import { later, withWarning, type Caption } from './captions.ts';

const hear = (...said: string[]) =>
  said.reduce<Caption[]>((captions, words) => later(withWarning(captions, { words }), 0.5), []);
const wordsOf = (captions: Caption[]) => captions.map(({ words }) => words);

test('the same words keep their line, and a fourth warning takes that of the one heard longest ago', () => {
  expect(wordsOf(hear('fire', 'boss', 'hit', 'fire'))).toEqual(['fire', 'boss', 'hit']);
  expect(wordsOf(hear('fire', 'boss', 'hit', 'fire', 'door'))).toEqual(['fire', 'door', 'hit']);
});

test('a caption goes two and a half seconds after its last sound', () => {
  expect(wordsOf(later(hear('fire', 'boss'), 1.9))).toEqual(['boss']);
});
