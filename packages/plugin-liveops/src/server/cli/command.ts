import type { Host } from '@fourship/core/sim';
import type { Command } from 'commander';
import type { TransferFlags } from './transfer.ts';

const JSON_FLAG = ['--json', 'print one JSON value'] as const;
const URL_FLAG = ['--url <url>', 'the server', 'http://127.0.0.1:4444'] as const;

/** `fourship tunables`. */
export function addTunablesCommand(program: Command, host: Host): void {
  const tunables = program.command('tunables').description('list, probe, export and import tunables');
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
  tunables
    .command('export')
    .description("save a server's live overrides")
    .argument('<file>', 'the JSON file to write')
    .option(...URL_FLAG)
    .option(...JSON_FLAG)
    .action(async (file: string, flags: TransferFlags) => (await import('./transfer.ts')).exportTo(host, file, flags));
  tunables
    .command('import')
    .description("publish a file's values in place of a server's overrides")
    .argument('<file>', 'the JSON file to read')
    .option(...URL_FLAG)
    .option('--note <text>', "the revision's note")
    .option('--data <dir>', "a local server's data folder, for its token if FOURSHIP_CONSOLE_TOKEN is unset", '.data')
    .option(...JSON_FLAG)
    .action(async (file: string, flags: TransferFlags) =>
      (await import('./transfer.ts')).importFrom(host, file, flags),
    );
}
