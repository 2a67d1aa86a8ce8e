import { FourshipError } from '@fourship/core/sim';
import { spawnSync } from 'node:child_process';
import { ROOT } from '../paths.ts';
import { npm, succeeds } from '../run-program.ts';
import type { PackageJson } from './packages.ts';

/** Where packages are published. */
export interface Registry {
  has(json: PackageJson): boolean;
  publish(folder: string, dryRun: boolean): void;
}

/** The registry at this address, or npm's configured one. */
export function openRegistry(url: string | undefined): Registry {
  // A scope's own registry in an .npmrc would otherwise win over --registry.
  const where = url === undefined ? [] : ['--registry', url, `--@fourship:registry=${url}`];
  const known = new Map<string, string[]>();

  function readVersions(name: string): string[] {
    const [program, ...args] = npm('view', name, 'versions', '--json', '--prefer-online', ...where);
    const { stdout, status } = spawnSync(program, args, { cwd: ROOT, encoding: 'utf8' });
    const answer: unknown = JSON.parse(stdout || '{}');
    if (status === 0) return [answer].flat(2) as string[];
    const { code, summary = 'npm failed' } = (answer as { error?: { code?: string; summary?: string } }).error ?? {};
    if (code === 'E404') return [];
    throw new FourshipError(`The registry did not say which versions of ${name} it has: ${summary.split('\n')[0]}`);
  }

  return {
    has({ name, version }) {
      const versions = known.get(name) ?? readVersions(name);
      known.set(name, versions);
      return versions.includes(version);
    },
    publish(folder, dryRun) {
      const command = npm('publish', folder, '--loglevel=warn', ...where, ...(dryRun ? ['--dry-run'] : []));
      // npm asks for a second factor only when it both reads from a terminal and writes to one.
      if (succeeds(command, { stdio: ['inherit', process.stderr, process.stderr] })) return;
      throw new FourshipError('Publishing failed, as npm says above. Run this again to send what is still missing.');
    },
  };
}
