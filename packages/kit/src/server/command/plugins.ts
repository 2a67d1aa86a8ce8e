import { terminal } from '@fourship/core/server';
import { build, type Host } from '@fourship/core/sim';
import type { Command } from 'commander';

/** `fourship plugins`. */
export function addPluginsCommand(program: Command, host: Host): void {
  program
    .command('plugins')
    .description('list the plugins in this build')
    .option('--json', 'print one JSON value')
    .action(({ json }: { json?: boolean }) => {
      const { manifest } = host.get(build);
      const lines = manifest.map(
        ({ id, version, description }) => `${id.padEnd(14)}${version.padEnd(9)}${description}`,
      );
      host.get(terminal).result(json, manifest, lines.join('\n'));
    });
}
