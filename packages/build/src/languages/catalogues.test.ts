import { temporaryFolder } from '@fourship/kit/testing/server';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { catalogueFile, readCatalogue, tagsIn } from './catalogues.ts';
import { findMessages } from './find-messages.ts';
import { findPlaceholderFault } from './placeholders.ts';
import { bundleCatalogues } from './plugin.ts';
import { pseudoTranslate } from './pseudo.ts';
import { reviewCatalogue, updateCatalogue } from './review.ts';

const GEMS = '{name} has {count, plural, one {# gem} other {# gems}}';

function folderWith(tag: string, content: object | Buffer) {
  const folder = temporaryFolder();
  const file = catalogueFile(folder, tag);
  mkdirSync(dirname(file));
  writeFileSync(file, Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return folder;
}

test('messages are found in each of the kit’s functions', () => {
  const code = `t(on ? 'On' : 'Off'); t(label ?? 'Play'); <b>{tIn('a replay', 'Play')}</b>; msg('Later');
    refusal('a-code', 'Full'); other('No'); t(name);`;
  const found = findMessages('screen.tsx', code).map(({ english }) => english);
  expect(found).toEqual(['On', 'Off', 'Play', 'Play [a replay]', 'Later', 'Full']);
});

test.each([
  [GEMS, '{name} hat {count, plural, one {# Kristall} other {# Kristalle}}', undefined],
  [GEMS, '{name}のジェムは{count}個', undefined],
  ['{amount, plural, one {credit} other {credits}}', 'クレジット', undefined],
  [GEMS, '{Name} hat {count}', 'it has {Name}, which the English lacks'],
  [GEMS, '{name} hat Kristalle', 'it lacks {count}'],
  ['Fly the {hull}', "Pilotez l'{hull}", 'it lacks {hull}'],
  [
    '{way, select, up {Up} other {Down}}',
    '{way, select, hoch {Hoch} other {Runter}}',
    'it lacks the case "up" of {way}',
  ],
  [GEMS, '{name} hat {count, plural, one {# Kristall}}', 'it is not a well-formed message (MISSING_OTHER_CLAUSE)'],
])('for %s, the fault of %s is: %s', (english, translation, fault) => {
  expect(findPlaceholderFault(english, translation)).toBe(fault);
});

test('updating a catalogue drops what is stale, borrows what is known, and leaves the rest to a translator', () => {
  const folder = folderWith('de', { Old: 'Alt', Kept: 'Behalten', 'Seat {number}': 'Platz' });
  const wanted = { folder, tag: 'de', english: ['Kept', 'Back', 'New', 'Seat {number}'] };
  const faults = () => reviewCatalogue(wanted).map(({ kind, english }) => `${kind} ${english}`);
  expect(faults()).toEqual(['missing Back', 'missing New', 'broken Seat {number}', 'stale Old']);
  updateCatalogue(wanted, new Map(Object.entries({ Back: 'Zurück', Kept: 'Anders' })));
  expect(faults()).toEqual(['missing New', 'broken Seat {number}']);
  const written: unknown = JSON.parse(readFileSync(catalogueFile(folder, 'de'), 'utf8'));
  expect(written).toEqual({ Kept: 'Behalten', Back: 'Zurück', New: '', 'Seat {number}': 'Platz' });
});

test('a catalogue is read as editors save it, and one that is not a catalogue is named', () => {
  const text = '\uFEFF{\r\n"Back": "Zurück"\r\n}\r\n';
  for (const encoding of ['utf8', 'utf16le'] as const) {
    expect([...readCatalogue(folderWith('de', Buffer.from(text, encoding)), 'de')]).toEqual([['Back', 'Zurück']]);
  }
  expect(() => readCatalogue(folderWith('de', Buffer.from('{"a": "b",}')), 'de')).toThrow(/de.json is not valid JSON/);
  expect(() => readCatalogue(folderWith('de', { Back: null }), 'de')).toThrow('translation of "Back" is not text');
  expect(() => tagsIn(folderWith('pt_br', {}))).toThrow('pt_br.json must be named pt-BR.json');
  expect(() => tagsIn(folderWith('german', {}))).toThrow("must be a language's tag");
});

test('a build has the words of its own packages only, as its project corrects them', () => {
  const root = folderWith('de', { Hill: 'Berg', 'Of a plugin that is off': 'Aus' });
  const plugins = [
    folderWith('de', { Hill: 'Hügel', Tide: 'Gezeiten', Later: '' }),
    folderWith('it', { Hill: 'Colle' }),
  ];
  const bundled = bundleCatalogues(root, plugins);
  expect(Object.fromEntries(bundled.get('de')!)).toEqual({ Hill: 'Berg', Tide: 'Gezeiten' });
  expect([...bundled.get('en-XA')!.keys()]).toEqual(['Hill', 'Tide', 'Later']);
  expect(bundled.has('it')).toBe(false);
});

test('the pseudo-language is 40% longer, has no plain vowel, and keeps placeholders', () => {
  const sentence = 'Fifteen minutes, three bosses, one way out.';
  expect(pseudoTranslate(sentence)).toHaveLength(Math.round(sentence.length * 1.4));
  expect(pseudoTranslate(sentence)).not.toMatch(/[aeiou]/i);
  expect(findPlaceholderFault(GEMS, pseudoTranslate(GEMS))).toBeUndefined();
});
