import type { Host } from '@fourship/core/sim';
import type { Command } from 'commander';

/** `fourship content`. */
export function addContentCommand(program: Command, host: Host): void {
  const content = program.command('content').description('list the content tables, and the keys of their numbers');
  content
    .command('tables')
    .description("list this build's content tables, with the ids of their rows")
    .option('--json', 'print one JSON value')
    .action(async ({ json }: { json?: boolean }) => (await import('./content.ts')).tables(host, json));
  content
    .command('list')
    .description('list the key of every number in every row, with its default and bounds')
    .argument('[within...]', 'only the keys of these tables, rows or fields')
    .option('--json', 'print one JSON value')
    .action(async (within: string[], { json }: { json?: boolean }) =>
      (await import('./content.ts')).list(host, within, json),
    );
}
