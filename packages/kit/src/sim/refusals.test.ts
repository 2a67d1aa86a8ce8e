import { parse, readJsonFile } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { ENGLISH, setCatalogue } from './messages.ts';
import { describeError } from './refusals.ts';

const german = JSON.parse(readFileSync(new URL('../../locales/de.json', import.meta.url), 'utf8'));

afterEach(() => setCatalogue(ENGLISH));

function inGerman(fail: () => unknown) {
  setCatalogue({ locale: 'de', messages: german });
  try {
    fail();
  } catch (error) {
    return describeError(error);
  }
  return expect.unreachable();
}

test.each([
  [{ purse: {} }, 'a.json ist bei purse.coins ungültig: Der Wert fehlt.'],
  [{ purse: { coins: -1 } }, 'a.json ist bei purse.coins ungültig: Die Untergrenze von 0 ist nicht eingehalten.'],
  [{ purse: { coins: 100 } }, 'a.json ist bei purse.coins ungültig: Die Obergrenze von 99 ist nicht eingehalten.'],
  [{ purse: { coins: 'ten' } }, 'a.json ist bei purse.coins ungültig: Der Wert hat nicht die richtige Form.'],
  [7, 'a.json ist beschädigt.'],
])('another language names the field of %j, and what is wrong with it', (data, said) => {
  const schema = z.object({ purse: z.object({ coins: z.int().check(z.gte(0), z.lte(99)) }) });
  expect(inGerman(() => parse(schema, data, 'a.json'))).toBe(said);
});

test('another language names the line at which JSON is broken', () => {
  const bytes = new TextEncoder().encode('{\n"a": 1\n"b": 2\n}');
  expect(inGerman(() => readJsonFile(bytes, 'a.json'))).toMatch(/^a\.json ist in Zeile 3 kein gültiges JSON/);
});
