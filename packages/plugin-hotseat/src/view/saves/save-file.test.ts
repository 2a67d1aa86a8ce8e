import { createRun, encodeFrames, formatHash, hashText, isFourshipError, readJsonFile } from '@fourship/core/sim';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { flyBotSortie, playBotMatch } from '../../sim/match/bot-match.fixture.ts';
import { openedMatch, plugins } from '../../sim/match/match.fixture.ts';
import { createMatch, nextTurn } from '../../sim/match/match.ts';
import { checkPlayable, sortieSetup } from '../../sim/match/sortie.ts';
import { looksLikeSave } from './format.ts';
import { packMatch, readSave } from './save-file.ts';

// Stopped two seconds into the second sortie of round 2.
const { match, flights } = playBotMatch(
  plugins,
  openedMatch({ seats: 'Ada,小明,ai', order: [2, 0, 1], tunables: { ROUNDS: 2, SORTIE_SECONDS: 6 } }),
  7,
);
const whole = flyBotSortie(plugins, match, nextTurn(match)!);
const save = { match, flown: flights.map(encodeFrames), flight: whole.frames.slice(0, 120) };
const file = packMatch(save)(save.flight);

describe('a save', () => {
  it('restores the match, and goes on from the very tick to the same end', () => {
    const read = readSave(JSON.parse(JSON.stringify(file)), 'It');
    expect(read.match).toEqual(match);
    expect(read.flown).toEqual(save.flown);
    const run = createRun(plugins, sortieSetup(read.match, nextTurn(read.match)!));
    for (const frame of [...read.flight, ...whole.frames.slice(120)]) run.step(frame);
    expect(run.hash()).toBe(whole.run.hash());
  });

  it('keeps its own numbers and content after a balance change', () => {
    const rebalanced = plugins.map((plugin) => ({
      ...plugin,
      tunables: plugin.tunables?.map((declared) => ({ ...declared, default: declared.min })),
      provides: plugin.provides?.filter(({ key }) => key !== 'survival.waves'),
    }));
    const { match: read } = readSave(file, 'It');
    expect(createMatch(rebalanced, { seed: 1, seats: read.seats }).rules.content).not.toEqual(read.rules.content);
    expect(flyBotSortie(rebalanced, read, nextTurn(read)!).run.hash()).toBe(whole.run.hash());
  });

  it.each([
    ['a byte order mark and CRLF', (text: string) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16 from PowerShell', (text: string) => Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')],
  ])('is the same with %s', (_, encode) => {
    const bytes = encode(JSON.stringify(file, undefined, 2));
    expect(readSave(readJsonFile(bytes, 'It'), 'It')).toEqual(readSave(file, 'It'));
  });

  it('is recognised by its name, or by its first bytes in any encoding', () => {
    for (const encoding of ['utf8', 'utf16le'] as const) {
      expect(looksLikeSave('renamed.txt', Buffer.from(JSON.stringify(file).slice(0, 2000), encoding))).toBe(true);
    }
    expect(looksLikeSave('a.hotseat.json', new Uint8Array())).toBe(true);
    expect(looksLikeSave('run.json', Buffer.from('{"seed":7,"ticks":[]}'))).toBe(false);
  });
});

describe('a bad save is refused by name', () => {
  it('when it is newer', () => {
    expect(() => readSave({ ...file, version: 2 }, '"later.json"')).toThrow(
      '"later.json" is from a newer release (format 2',
    );
  });

  it.each([
    null,
    7,
    [],
    {},
    { ...file, format: 'other' },
    { ...file, flight: undefined },
    { ...file, match: file.match.slice(0, -8) },
  ])('when it is not whole (%#)', (bad) => {
    expect(() => readSave(bad, '"bad.json"')).toThrow(/^"bad\.json" is (damaged|not valid|not a hotseat match)/);
  });

  it('when any one character has changed', () => {
    const changed = (at: number) =>
      file.match.slice(0, at) + (file.match[at] === 'A' ? 'B' : 'A') + file.match.slice(at + 1);
    fc.assert(
      fc.property(fc.nat(file.match.length - 1), (at) => {
        expect(() => readSave({ ...file, match: changed(at) }, 'It')).toThrow(/^It is (damaged|not valid)/);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  const withBody = (bytes: Uint8Array) => {
    const body = Buffer.from(bytes).toString('base64');
    return { ...file, match: body, check: formatHash(hashText(`${body} ${file.flight}`)) };
  };

  it('when its check is right and its body is noise', () => {
    fc.assert(
      fc.property(fc.uint8Array(), fc.boolean(), (bytes, deflated) => {
        expect(() => readSave(withBody(deflated ? deflateSync(bytes) : bytes), 'It')).toThrow(
          expect.toSatisfy(isFourshipError),
        );
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('when it unpacks to more than a match can', () => {
    expect(() => readSave(withBody(deflateSync(new Uint8Array(20e6), { level: 1 })), 'It')).toThrow(
      'its limit of 16 MB',
    );
  });

  it('when it goes on long after its body has ended', () => {
    const padded = Buffer.concat([Buffer.from(file.match, 'base64'), Buffer.alloc(200_000)]);
    expect(() => readSave(withBody(padded), 'It')).toThrow('It is damaged: it does not unpack.');
  });

  it('when its match is more JSON than any has', () => {
    const bad = packMatch({ ...save, match: { ...match, reports: Array(2e6).fill([]) }, flown: [] })([]);
    expect(() => readSave(bad, 'It')).toThrow('It is damaged: it holds more than any match does.');
  });

  it('when its order repeats a seat', () => {
    const bad = packMatch({ ...save, match: { ...match, order: [0, 0, 1] } })([]);
    expect(() => readSave(bad, 'It')).toThrow('the order does not name each seat once');
  });

  it('when it needs a later revision of the rules', () => {
    const rules = { ...match.rules, plugins: { ...match.rules.plugins, hotseat: 99 } };
    expect(() => checkPlayable(plugins, { ...match, rules })).toThrow('needs revision 99 of the plugin "hotseat"');
  });
});
