import { terminal } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { Command } from 'commander';
import { addStoreFlags } from '../serve/flags.ts';
import type { BackupSummary } from './back-up.ts';
import type { StoreFlags } from './open-store.ts';

type Flags = StoreFlags & { readonly json?: boolean };

/** `fourship backup` and `fourship restore`. */
export function addBackupCommands(program: Command, host: Host): void {
  addStoreFlags(program.command('backup'))
    .description("save every table of a server's store, while it serves")
    .argument('<file>', 'the file to write')
    .option('--json', 'print one JSON value')
    .action(async (file: string, { json }: Flags, command: Command) => {
      const saved = await (await import('./back-up.ts')).backUp(file, storeOf(command));
      host.get(terminal).result(json, saved, `Saved ${describeSize(saved)} from ${saved.store} to ${file}.`);
    });
  addStoreFlags(program.command('restore'))
    .description("put a backup in place of a stopped server's store, keeping a copy of what was there")
    .argument('<file>', 'the backup to read')
    .option('--json', 'print one JSON value')
    .action(async (file: string, { json }: Flags, command: Command) => {
      const restored = await (await import('./restore.ts')).restore(host, file, storeOf(command));
      const { at, store, previous } = restored;
      const kept = previous === undefined ? '' : `\nWhat it held before is kept in ${previous}.`;
      host.get(terminal).result(json, restored, `Restored ${describeSize(restored)}, as of ${at}, to ${store}.${kept}`);
    });
}

/** A data folder that was typed wins over a database that only the environment names. */
function storeOf(command: Command): StoreFlags {
  const { data, database } = command.opts<StoreFlags>();
  const isTyped = (flag: string): boolean => command.getOptionValueSource(flag) === 'cli';
  return isTyped('data') && !isTyped('database') ? { data } : { data, database };
}

function describeSize({ tables }: BackupSummary): string {
  const counts = Object.values(tables);
  return `${counts.reduce((sum, count) => sum + count, 0)} rows in ${counts.length} tables`;
}
