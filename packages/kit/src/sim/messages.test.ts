import { FourshipError } from '@fourship/core/sim';
import { afterEach, expect, test } from 'vitest';
import { ENGLISH, formatList, formatNumber, pilotName, setCatalogue, t, tIn } from './messages.ts';
import { effect } from './observing.ts';
import { describeError, refusal } from './refusals.ts';

const GEMS = '{name} has {count, plural, one {# gem} other {# gems}}';
const GERMAN = {
  locale: 'de',
  messages: {
    [GEMS]: '{name} hat {count, plural, one {# Juwel} other {# Juwelen}}',
    'The room is full.': 'Der Raum ist voll.',
    '{what} is empty.': '{what} ist leer.',
    'Play [replay]': 'Abspielen',
    Play: 'Spielen',
    'Seat {number}': 'Platz {nummer}',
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

test('a translation that cannot be said stays in English', () => {
  setCatalogue(GERMAN);
  expect(t('Seat {number}', { number: 2 })).toBe('Seat 2');
});

test('a word may have a translation for one context', () => {
  const say = () => [t('Play'), tIn('replay', 'Play'), tIn('theatre', 'Play')];
  expect(say()).toEqual(['Play', 'Play', 'Play']);
  setCatalogue(GERMAN);
  expect(say()).toEqual(['Spielen', 'Abspielen', 'Spielen']);
});

test('whatever has said a message says it again when the language changes', () => {
  const said: string[] = [];
  const stop = effect(() => void said.push(t('Play')));
  setCatalogue(GERMAN);
  stop();
  expect(said).toEqual(['Play', 'Spielen']);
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
