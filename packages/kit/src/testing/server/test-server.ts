import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import type { ServeFlags } from '../../server/serve/flags.ts';
import { startServer, type RunningServer } from '../../server/serve/start-server.ts';
import { temporaryFolder } from './temporary-folder.ts';
import type { TestPlugins } from './test-command.ts';

/** The console token of a test server that is given no other. */
export const TEST_TOKEN = 'a-token-that-only-tests-use-0123456789';

/** A test server's plugins, and any of `serve`'s flags. */
export interface TestServerOptions extends TestPlugins, Partial<ServeFlags> {
  /** Holds `game/` and `console/`. */
  readonly folder?: string;
  readonly token?: string;
}

/** A real server, and ways to call it. */
export interface TestServer extends RunningServer {
  /** Its data folder. Give it to the next server to test a restart. */
  readonly data: string;
  /** All that it has logged. */
  readonly log: () => string;
  /** `fetch`, with a path on this server. */
  readonly request: (path: string, init?: RequestInit) => Promise<Response>;
  /** `request`, with the console's token. */
  readonly signed: (path: string, init?: RequestInit) => Promise<Response>;
}

/** Starts the real server in this process, on a free loopback port, until the test ends. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { sim = [], server = [], manifest = [], token = TEST_TOKEN, ...rest } = options;
  const { data = temporaryFolder(), folder = data, ...flags } = rest;
  let log = '';
  const write = (text: string): void => void (log += text);
  const running = await startServer(
    { build: { manifest, sim }, server, folder: pathToFileURL(`${folder}/`), stdout: write, stderr: write },
    { port: 0, ...flags, data },
    token,
  );
  onTestFinished(() => running.stop());
  const request: TestServer['request'] = (path, init) => fetch(`${running.url}${path}`, init);
  return {
    ...running,
    data,
    log: () => log,
    request,
    signed(path, init = {}) {
      const headers = new Headers(init.headers);
      if (!headers.has('Authorization')) headers.set('Authorization', `Bearer ${token}`);
      return request(path, { ...init, headers });
    },
  };
}
