import { findProgram, temporaryFolder } from '@fourship/kit/testing/server';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DIST, startServer, type TestServer } from '../../../../e2e/support/server.ts';
import { HARMLESS, publish } from './admin.fixture.ts';
import { until } from './clients.fixture.ts';

const isOpen = (port: number) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy()));
    socket.on('error', () => resolve(false));
  });

/** Runs a server program until the test ends, or until the returned function is called. */
async function runUntilOpen(name: string, args: string[], port: number) {
  const child = spawn(findProgram(name), args, { stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(child, 'exit');
  const stop = async () => void (child.kill(), await exited);
  onTestFinished(stop);
  await until(() => child.exitCode !== null || isOpen(port));
  if (child.exitCode !== null) throw new Error(`${name} stopped before it was ready.`);
  return stop;
}

export const startRedis = (port: number) =>
  runUntilOpen(
    'redis-server',
    ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', temporaryFolder()],
    port,
  );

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
