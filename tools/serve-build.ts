import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { join } from 'node:path';

/** Starts a build's `fourship serve`. Signals to this process go on to it, and this process ends when it does. */
export function serveBuild(out: string, args: readonly string[], stdio: StdioOptions = 'inherit'): ChildProcess {
  const server = spawn(process.execPath, [join(out, 'cli.js'), 'serve', ...args], { stdio });
  // On Windows, Ctrl+C reaches the server by itself, and `kill` would end it before it had saved its rooms.
  const passOn = (signal: NodeJS.Signals): void => void (process.platform === 'win32' || server.kill(signal));
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  // npm passes a signal only to its shell, which dies and would leave the server holding its port.
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && server.kill('SIGTERM'), 500).unref();
  server.on('exit', (code) => process.exit(code ?? 1));
  return server;
}
