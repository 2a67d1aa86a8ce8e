import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { join } from 'node:path';

/** Starts a build's `fourship` command. Signals to this process go on to it, and this process ends when it does. */
export function runBuild(out: string, args: readonly string[], stdio: StdioOptions = 'inherit'): ChildProcess {
  const command = spawn(process.execPath, [join(out, 'cli.js'), ...args], { stdio });
  // On Windows, Ctrl+C reaches the server by itself, and `kill` would end it before it had saved its rooms.
  const passOn = (signal: NodeJS.Signals): void => void (process.platform === 'win32' || command.kill(signal));
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  // npm passes a signal only to its shell, which dies and would leave the server holding its port.
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && command.kill('SIGTERM'), 500).unref();
  command.on('exit', (code) => process.exit(code ?? 1));
  return command;
}
