import type { SpawnSyncOptions } from 'node:child_process';
import { succeeds, tool } from './run-program.ts';

/** Runs Nx, and says whether it succeeded. */
export function runNx(args: readonly string[], options: SpawnSyncOptions = {}): boolean {
  const env = {
    // A process for each of Nx's plugins would double its start-up.
    NX_ISOLATE_PLUGINS: 'false',
    // `.env` holds the secrets of the compose cluster.
    NX_LOAD_DOT_ENV_FILES: 'false',
    // Nx would force colour on its tasks, whatever they write to.
    FORCE_COLOR: process.stdout.isTTY && process.stdout.hasColors() ? 'true' : 'false',
    ...process.env,
    ...options.env,
  };
  return succeeds(tool('nx', 'nx', ...args), { ...options, env });
}
