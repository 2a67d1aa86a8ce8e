import { FourshipError, messageOf } from '@fourship/core/sim';
import spawn from 'cross-spawn';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

/** How a program ended. */
export interface Ending {
  readonly succeeded: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, with no shell. Ctrl+C stops that program and throws here, so that the caller can tidy up. */
export async function runChild(program: string, args: readonly string[], cwd: string): Promise<Ending> {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = (signal: NodeJS.Signals): void => void child.kill(signal);
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout as Readable),
    text(child.stderr as Readable),
    once(child, 'close'),
  ])
    .catch((error: unknown) => {
      throw new FourshipError(`${program} could not be run: ${messageOf(error)}.`);
    })
    .finally(() => process.off('SIGINT', stop).off('SIGTERM', stop));
  if (child.killed) throw new FourshipError('It was interrupted.', { code: 'interrupted' });
  return { succeeded: child.exitCode === 0, stdout, stderr };
}
