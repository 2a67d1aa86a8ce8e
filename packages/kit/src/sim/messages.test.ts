import { FourshipError } from '@fourship/core/sim';
import { afterEach, expect, test } from 'vitest';
import { describeError, ENGLISH, formatList, formatNumber, pilotName, refusal, setCatalogue, t } from './messages.ts';

const GEMS = '{name} has {count, plural, one {# gem} other {# gems}}';
const GERMAN = {
  locale: 'de',
  messages: {
    [GEMS]: '{name} hat {count, plural, one {# Juwel} other {# Juwelen}}',
    'The room is full.': 'Der Raum ist voll.',
    'error.empty-file': '{what} ist leer.',
  },
};

afterEach(() => setCatalogue(ENGLISH));

test('plurals, numbers and lists follow the language', () => {
  const say = () => [
    t(GEMS, { name: 'Ada', count: 1 }),
    t(GEMS, { name: 'Ada', count: 1200 }),
    formatNumber(0.5),
    formatList(['A', 'B', 'C']),
  ];
  expect(say()).toEqual(['Ada has 1 gem', 'Ada has 1,200 gems', '0.5', 'A, B and C']);
  setCatalogue(GERMAN);
  expect(say()).toEqual(['Ada hat 1 Juwel', 'Ada hat 1.200 Juwelen', '0,5', 'A, B und C']);
});

test('what a catalogue lacks stays in English', () => {
  setCatalogue(GERMAN);
  expect([t('Back'), t('constructor'), t('Level {level}', { level: 2 })]).toEqual(['Back', 'constructor', 'Level 2']);
});

test('a name with braces or tags stays text, as a value and as a label', () => {
  const name = "<b>{count}</b> '{";
  expect([t(GEMS, { name, count: 2 }), t(name)]).toEqual([`${name} has 2 gems`, name]);
});

test('an error keeps its code in any language, and one of core’s is translated by its code', () => {
  setCatalogue(GERMAN);
  expect(refusal('room-full', 'The room is full.')).toMatchObject({ code: 'room-full', message: 'Der Raum ist voll.' });
  const empty = new FourshipError('a.json is empty.', { code: 'empty-file', values: { what: 'a.json' } });
  expect(describeError(empty)).toBe('a.json ist leer.');
});

test('a pilot with no name is called by their slot', () => {
  expect([pilotName(3), pilotName(3, ' '), pilotName(3, 'Ada')]).toEqual(['P4', 'P4', 'Ada']);
});
