import { FourshipError } from '@fourship/core/sim';
import { execFile, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './paths.ts';

/** A program and its arguments. No shell ever reads them. */
export type CommandLine = readonly [string, ...string[]];

/** A command from an installed package, run by Node itself because Windows cannot spawn npm's shims. */
export function tool(packageName: string, bin: string, ...args: string[]): CommandLine {
  const folder = join(ROOT, 'node_modules', packageName);
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return [process.execPath, join(folder, typeof manifest.bin === 'string' ? manifest.bin : manifest.bin[bin]), ...args];
}

/** The npm that started this script, or else the one on PATH. */
export function npm(...args: string[]): CommandLine {
  const script = process.env.npm_execpath;
  return script ? [process.execPath, join(dirname(script), 'npm-cli.js'), ...args] : ['npm', ...args];
}

/** Runs a command on this terminal, and says whether it succeeded. */
export function succeeds([program, ...args]: CommandLine, options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/** Starts a command beside whatever comes next. What it gives prints its output, and says whether it succeeded. */
export function startAside([program, ...args]: CommandLine): () => Promise<boolean> {
  const ended = new Promise<readonly [boolean, string]>((resolve) => {
    execFile(program, args, { cwd: ROOT, maxBuffer: 1 << 28 }, (error, stdout, stderr) =>
      resolve([!error, stdout + stderr]),
    );
  });
  return async () => {
    const [passed, printed] = await ended;
    process.stdout.write(printed);
    return passed;
  };
}

/** Runs a command quietly and returns its stdout. If it fails, the error has all that it printed. */
export function output([program, ...args]: CommandLine, options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, { cwd: ROOT, maxBuffer: 1 << 28, ...options, encoding: 'utf8' });
  if (result.status === 0) return result.stdout;
  const printed = result.error?.message ?? `${result.stdout}${result.stderr}`;
  throw new FourshipError(`${[program, ...args].join(' ')} failed:\n${printed}`);
}
