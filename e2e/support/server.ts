import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../tools/paths.ts';

export const DIST = join(ROOT, 'dist');
export const TOKEN = 'a-token-that-only-tests-use-0123456789';

/** Runs the built `fourship` command to its end. */
export function fourship(args: string[], { dist = DIST, cwd = ROOT } = {}) {
  // Playwright sets FORCE_COLOR, and Node warns on stderr when that meets a user's NO_COLOR.
  const env = { ...process.env, FORCE_COLOR: undefined, FOURSHIP_CONSOLE_TOKEN: TOKEN };
  return spawnSync(process.execPath, [join(dist, 'cli.js'), ...args], { encoding: 'utf8', cwd, env });
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Starts the built `fourship serve` on loopback: on a free port and in a new data folder, unless given them. */
export async function startServer({ dist = DIST, port = 0, data = '', args = [] as string[], env = {} } = {}) {
  const folder = data || mkdtempSync(join(tmpdir(), 'fourship-'));
  const child = spawn(
    process.execPath,
    [join(dist, 'cli.js'), 'serve', '--port', `${port}`, '--data', folder, ...args],
    {
      env: { ...process.env, FOURSHIP_CONSOLE_TOKEN: TOKEN, ...env },
    },
  );
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(output);
      if (address) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`The server stopped before it was ready:\n${output}`)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    data: folder,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      const [code] = await exited;
      if (!data) rmSync(folder, { recursive: true, force: true });
      return code as number | null;
    },
  };
}
