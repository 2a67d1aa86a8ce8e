import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { findProgram, isPortOpen } from './programs.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** Runs a program that listens on a loopback port until the test ends, or until the returned function is called. */
export async function runUntilOpen(name: string, args: readonly string[], port: number): Promise<() => Promise<void>> {
  const child = spawn(findProgram(name), args, { stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(child, 'exit');
  async function stop(): Promise<void> {
    child.kill();
    await exited;
  }
  onTestFinished(stop);
  await vi.waitUntil(() => child.exitCode !== null || isPortOpen(port), { timeout: 30_000, interval: 10 });
  if (child.exitCode !== null) throw new Error(`${name} stopped before it was ready.`);
  return stop;
}

/** Runs an empty Redis in the same way. */
export function startRedis(port: number): Promise<() => Promise<void>> {
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', temporaryFolder()];
  return runUntilOpen('redis-server', args, port);
}
