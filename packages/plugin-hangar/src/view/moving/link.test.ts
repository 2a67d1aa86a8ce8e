import { createRandom } from '@fourship/core/sim';
import { deflateSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkTo, readLink, scannableLink } from './link.ts';

const sample = JSON.parse(readFileSync(new URL('../../../samples/profile-v2.json', import.meta.url), 'utf8'));
const ADDRESS = 'https://example.test/game/';
const link = linkTo(` ${ADDRESS}?room=ABCD#old `, sample);
const holding = (content) =>
  `${ADDRESS}#profile=${Buffer.from(deflateSync(Buffer.from(content))).toString('base64url')}`;

test.each([
  ['as it is', link],
  ['broken over lines', link.replace(/.{70}/g, '$&\r\n')],
  ['in brackets, in a sentence', `Here: <${link}>.`],
])('a link %s holds the whole profile but its ledger', (_, text) => {
  expect(link.startsWith(`${ADDRESS}#profile=`)).toBe(true);
  expect(readLink(text)).toEqual({ ...sample, ledger: [] });
});

test.each([
  ['of another kind', ADDRESS, 'holds no profile'],
  ...[40, 41, 42, 43].map((less) => ['cut short', link.slice(0, -less), /damaged|cut short/]),
  ['from a newer release', holding(JSON.stringify({ ...sample, version: 3 })), 'newer release'],
  ['of something else', holding('{"seed":1}'), 'is not a profile'],
  ['that unpacks to megabytes', holding(' '.repeat(2e6)), 'more than its limit'],
])('a link %s is refused with the cause', (_, text, cause) => {
  expect(() => readLink(text)).toThrow(cause);
});

test('an address that is no web page is refused', () => {
  for (const address of ['', 'example.test', 'javascript:alert(1)'])
    expect(() => linkTo(address, sample)).toThrow('must start with http');
});

test('a QR code gives up the extras before the unlocks, and then gives up', () => {
  const chance = createRandom(1, 'bulk');
  const bulk = { bulk: Array.from({ length: 400 }, () => chance.next()) };
  const { link: scanned, whole } = scannableLink(ADDRESS, { ...sample, extras: bulk });
  expect([whole, readLink(scanned)]).toEqual([false, { ...sample, ledger: [], extras: {} }]);
  expect(scannableLink(ADDRESS, { ...sample, parts: bulk })).toBeUndefined();
});
