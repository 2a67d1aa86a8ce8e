import type { Host } from '@fourship/core/sim';
import { withServerFlags, withTokenFlags, type RemoteFlags } from '@fourship/kit/server';
import type { Command } from 'commander';
import type { SetFlags } from './set.ts';
import type { ImportFlags } from './transfer.ts';

const JSON_FLAG = ['--json', 'print one JSON value'] as const;
const NOTE_FLAG = ['--note <text>', "the revision's note"] as const;

/** `fourship tunables`. */
export function addTunablesCommand(program: Command, host: Host): void {
  const tunables = program.command('tunables').description('list, probe, set, export and import tunables');
  tunables
    .command('list')
    .description('list the tunables in this build, with their defaults and bounds')
    .option(...JSON_FLAG)
    .action(async ({ json }: { json?: boolean }) => (await import('./inspect.ts')).list(host, json));
  tunables
    .command('probe')
    .description('move each simulation tunable in a run that exercises it, and say whether the run changed')
    .argument('[keys...]', 'only these tunables')
    .option(...JSON_FLAG)
    .action(async (keys: string[], { json }: { json?: boolean }) =>
      (await import('./inspect.ts')).probe(host, keys, json),
    );
  withTokenFlags(tunables.command('set'))
    .description("change some of a server's values, and leave the rest")
    .argument('<changes...>', 'each as KEY=VALUE, or KEY=default')
    .option(...NOTE_FLAG)
    .action(async (changes: string[], flags: SetFlags) => (await import('./set.ts')).set(host, changes, flags));
  withServerFlags(tunables.command('export'))
    .description("save a server's live overrides")
    .argument('<file>', 'the JSON file to write')
    .action(async (file: string, flags: RemoteFlags) => (await import('./transfer.ts')).exportTo(host, file, flags));
  withTokenFlags(tunables.command('import'))
    .description("publish a file's values in place of a server's overrides")
    .argument('<file>', 'the JSON or two-column CSV to read')
    .option(...NOTE_FLAG)
    .option('--merge', 'keep what has been published since the file was exported')
    .action(async (file: string, flags: ImportFlags) => (await import('./transfer.ts')).importFrom(host, file, flags));
}
