import { expect, test } from 'vitest';
import { matchLanguage } from './languages.ts';

const LANGUAGES = { de: '', 'en-XA': '', es: '', 'pt-BR': '', 'zh-Hans': '' };

test.each([
  [['de-AT', 'en'], 'de'],
  [['it', 'es-419', 'de'], 'es'],
  [['en-GB', 'de'], 'en'],
  [['en-xa'], 'en-XA'],
  [['pt'], 'pt-BR'],
  [['PT_br'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW', 'de'], 'de'],
  [[undefined, '', 'not a tag', 'constructor', 'de'], 'de'],
  [['it'], undefined],
])('somebody who asks for %j gets %s', (wishes, tag) => {
  expect(matchLanguage(LANGUAGES, wishes)?.tag).toBe(tag);
});

test('numbers and dates follow the region that was asked for', () => {
  expect(matchLanguage(LANGUAGES, ['es-MX'])).toEqual({ tag: 'es', locale: 'es-MX' });
});
