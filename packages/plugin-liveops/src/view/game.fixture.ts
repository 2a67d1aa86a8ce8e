import { build, createHost, tunableSource } from '@fourship/core/sim';
import { serverAddress, shell, startupTasks, storage, type Shell, type Storage } from '@fourship/core/view';
import { onTestFinished, vi } from 'vitest';
import { toy } from '../shared/toy.fixture.ts';
import liveops from './index.ts';

export const PAGE = 'http://127.0.0.1:4444/';

/** Starts liveops' view entry as the game does, on fake timers and with `fetch` in place of the network. */
export async function startGame(
  fetch: (url: string, init: RequestInit) => Promise<Response>,
  { saved = new Map<string, unknown>(), url = PAGE as string | null, localPilots = [0] } = {},
) {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const globals = { fetch, window: {}, document: { hidden: false }, location: new URL(PAGE) };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const store = {
    read: async (key: string) => saved.get(key),
    write: async (key: string, value: unknown) => Boolean(saved.set(key, value)),
  };
  const host = createHost(
    [liveops],
    [
      build.provide(() => ({ manifest: [], sim: [toy] })),
      serverAddress.provide(() => ({ url: url ?? undefined })),
      storage.provide(() => store as Storage),
      shell.provide(() => ({ driver: { localPilots } }) as unknown as Shell),
    ],
  );
  for (const task of host.all(startupTasks)) await task(host);
  return { host, saved, source: host.get(tunableSource) };
}
