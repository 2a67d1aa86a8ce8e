import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no hint tells a thing by its colour, which a palette may change', () => {
  // A catalogue's keys are every message, in English.
  const messages = Object.keys(JSON.parse(readFileSync(new URL('../../../locales/de.json', import.meta.url), 'utf8')));
  expect(messages).toContainEqual(expect.stringMatching(/^Fly through/));
  expect(messages.filter((message) => /\b(gold|yellow|orange|red|green|blue|purple)\b/i.test(message))).toEqual([]);
});
