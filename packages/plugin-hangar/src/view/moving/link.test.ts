import { createRandom } from '@fourship/core/sim';
import { deflateSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeProfiles } from '../../shared/merge-profiles.ts';
import { NEW_PROFILE } from '../../shared/profile.ts';
import { codesFor, pieceIn } from './codes.ts';
import { linkTo, readLink } from './link.ts';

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

function bulk(length: number) {
  const chance = createRandom(1, 'bulk');
  const names = Array.from({ length }, () => chance.next().toString(36).slice(2, 9));
  return { some: { names, counts: Object.fromEntries(names.slice(0, 40).map((name, at) => [name, at])), text: 'red' } };
}

test('one QR code holds a small profile whole, and gives up the extras first', () => {
  expect(codesFor(ADDRESS, sample)).toEqual({ links: [link], whole: true });
  const { links, whole } = codesFor(ADDRESS, { ...sample, extras: bulk(400) });
  expect([whole, links.map(readLink)]).toEqual([false, [{ ...sample, ledger: [], extras: {} }]]);
});

test('a large profile takes several codes, which merge to all of it in any order', () => {
  const parts = bulk(400);
  const { links } = codesFor(ADDRESS, { ...sample, parts });
  expect(pieceIn(links[1])).toEqual({ part: 2, parts: links.length });
  expect(links.map(readLink).reduce(mergeProfiles, NEW_PROFILE)).toEqual({ ...sample, ledger: [], parts, extras: {} });
  const backwards = links.toReversed().map(readLink).reduce(mergeProfiles, NEW_PROFILE);
  expect([backwards.credits, backwards.parts.some.names.toSorted()]).toEqual([1340, parts.some.names.toSorted()]);
  expect(codesFor(ADDRESS, { ...sample, parts: bulk(2000) })).toBeUndefined();
});
