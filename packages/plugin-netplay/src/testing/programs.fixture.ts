import { runUntilOpen, temporaryFolder } from '@fourship/kit/testing/server';
import { execFile } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DIST, startServer, type TestServer } from '../../../../e2e/support/server.ts';
import { HARMLESS, publish } from './admin.fixture.ts';

/** Starts nginx with this inside its `http` block. */
export function startNginx(site: string, port: number) {
  const folder = temporaryFolder();
  // Its workers do not run as root.
  chmodSync(folder, 0o755);
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const config = `daemon off; pid nginx.pid; error_log error.log; events {} http { access_log off; ${paths.join(' ')}\n${site}\n}`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  return runUntilOpen('nginx', ['-p', folder, '-e', 'error.log', '-c', 'nginx.conf'], port);
}

/** The built server, until the test ends. */
export async function startBuiltServer(options: Parameters<typeof startServer>[0] = {}): Promise<TestServer> {
  const server = await startServer(options);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  await publish(server.url, HARMLESS);
  return server;
}

/** Runs the built `fourship bots` to its end. */
export function bots(args: string[], env = {}) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(
      process.execPath,
      [join(DIST, 'cli.js'), 'bots', ...args],
      { env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
