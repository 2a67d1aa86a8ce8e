import { ENGLISH, setCatalogue, t } from '@fourship/kit/sim';
import { afterEach, expect, test, vi } from 'vitest';
import { startLanguage } from './start-language.ts';

afterEach(() => {
  setCatalogue(ENGLISH);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a catalogue that stalls lets the game start in English, and is spoken when it comes', async () => {
  let answer: (response: unknown) => void = () => undefined;
  vi.useFakeTimers();
  vi.stubGlobal('fetch', () => new Promise((resolve) => (answer = resolve)));
  vi.stubGlobal('location', { search: '?lang=de' });
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('addEventListener', () => undefined);

  const started = vi.fn();
  void startLanguage({ de: 'words-de.json' }).then(started);
  await vi.runAllTimersAsync();
  expect([started.mock.calls.length, t('Play')]).toEqual([1, 'Play']);

  answer({ ok: true, json: () => Promise.resolve({ Play: 'Spielen' }) });
  await vi.runAllTimersAsync();
  expect(t('Play')).toBe('Spielen');
});
