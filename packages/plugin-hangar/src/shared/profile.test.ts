import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { profileDocument } from './profile.ts';

const text = readFileSync(new URL('../../samples/profile-v1.json', import.meta.url), 'utf8');
const sample = JSON.parse(text);
const open = (content) => profileDocument.readFile(new File([content], 'Mój profil.JSON'));
const edited = (changes) => JSON.stringify({ ...sample, ...changes });

const opened = { ...sample, version: 2, earned: { v1: 1340 }, spent: {}, ledger: [], parts: {}, extras: {} };

test('the sample of version 1 opens whole', async () => {
  expect(await open(text)).toEqual(opened);
});

test('the sample of version 2 opens whole', async () => {
  const second = readFileSync(new URL('../../samples/profile-v2.json', import.meta.url), 'utf8');
  expect(await open(second)).toEqual(JSON.parse(second));
});

test('an export is imported as it was, with fields that this build does not know', async () => {
  const profile = { ...opened, paint: { mirage: 'red' } };
  expect(await open(profileDocument.writeFile(profile))).toEqual(profile);
});

test.each([
  ['a byte order mark', `\uFEFF${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['padding up to the size limit', text.padEnd(profileDocument.maxBytes)],
])('a profile saved with %s is the same profile', async (_, content) => {
  expect(await open(content)).toEqual(opened);
});

test.each([
  ['empty', '', 'is empty'],
  ['cut short', text.slice(0, 90), 'cut short'],
  ['a classic replay', '{"seed":7,"ticks":[]}', 'is not a profile'],
  ['newer', edited({ version: 3, credits: 'many' }), 'from a newer release (format 3; this one reads 2)'],
  ['in debt', edited({ credits: -5 }), 'is not valid at credits'],
  ['too large', text.padEnd(profileDocument.maxBytes + 1), 'the limit is 256 kB'],
])('a file that is %s is refused by name, with the cause', async (_, content, cause) => {
  await expect(open(content)).rejects.toThrow('"Mój profil.JSON"');
  await expect(open(content)).rejects.toThrow(cause);
});
