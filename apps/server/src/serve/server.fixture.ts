import type { ServerPlugin } from '@fourship/core/server';
import type { SimPlugin } from '@fourship/core/sim';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import type { ServeFlags } from './flags.ts';
import { startServer } from './start-server.ts';

export const TOKEN = 'a-token-that-only-tests-use-0123456789';

/** A folder that lasts as long as the test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fourship-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface TestServerOptions extends Partial<ServeFlags> {
  server?: readonly ServerPlugin[];
  sim?: readonly SimPlugin[];
  /** Holds `game/` and `console/`. */
  folder?: string;
  token?: string;
}

/** Starts the real server in this process, on a free loopback port, until the test ends. */
export async function serveInTest({ server = [], sim = [], folder, token = TOKEN, ...flags }: TestServerOptions = {}) {
  const data = flags.data ?? temporaryFolder();
  let log = '';
  const write = (text: string) => void (log += text);
  const running = await startServer(
    { build: { manifest: [], sim }, server, folder: pathToFileURL(`${folder ?? data}/`), stdout: write, stderr: write },
    { port: 0, ...flags, data },
    token,
  );
  onTestFinished(() => running.stop());
  const request = (path: string, init?: RequestInit) => fetch(`${running.url}${path}`, init);
  return {
    ...running,
    data,
    log: () => log,
    request,
    /** `request`, with the token. */
    signed: (path: string, init: RequestInit = {}) =>
      request(path, { ...init, headers: { Authorization: `Bearer ${token}`, ...init.headers } }),
  };
}
