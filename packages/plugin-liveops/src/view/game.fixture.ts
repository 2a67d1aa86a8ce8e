import { tunableSource } from '@fourship/core/sim';
import { startTestGame, type TestGameOptions } from '@fourship/kit/testing';
import { onTestFinished, vi } from 'vitest';
import { toy } from '../shared/toy.fixture.ts';
import liveops from './index.ts';

const PAGE = 'http://127.0.0.1:4444/';
export const BUILD = '0123456789abcdef';

/** Starts a game with liveops, on fake timers and with `fetch` in place of the network. */
export async function startGame(
  fetch: (url: string, init: RequestInit) => Promise<Response>,
  options: TestGameOptions = {},
) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const page = new EventTarget();
  const document = { hidden: false, querySelector: () => ({ content: BUILD }) };
  const globals = { fetch, window: page, document, location: new URL(PAGE) };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const game = await startTestGame({ sim: [toy], view: [liveops], server: PAGE, ...options });
  /** Passes time in small steps, with storage let to finish between them. */
  async function wait(ms: number) {
    for (let passed = 0; passed < ms; passed += 100) {
      await vi.advanceTimersByTimeAsync(100);
      await game.storage.keys('');
    }
  }
  return { ...game, page, wait, source: game.host.get(tunableSource) };
}
