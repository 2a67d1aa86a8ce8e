import * as z from 'zod/mini';
import type { ContentTable } from './content.ts';
import { FourshipError } from './errors.ts';
import type { PluginEntry } from './host/plugins.ts';
import type { Host } from './host/slots.ts';

const hasFields = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The path of a patched field that is in `row`, and that its schema left out of `kept`. */
function droppedField(patch: unknown, row: unknown, kept: unknown, path: string): string | undefined {
  if (!hasFields(patch) || !hasFields(row) || !hasFields(kept)) return undefined;
  return Object.keys(patch)
    .filter((field) => row[field] !== undefined)
    .map((field) =>
      field in kept ? droppedField(patch[field], row[field], kept[field], `${path}.${field}`) : `${path}.${field}`,
    )
    .find(Boolean);
}

/** A schema drops the fields that it does not know, so a misspelt patch would otherwise change nothing, in silence. */
export function checkPatches(plugins: readonly PluginEntry[], tables: readonly ContentTable[], host: Host): void {
  for (const { id, provides = [] } of plugins) {
    for (const edit of provides) {
      if (edit.kind !== 'edit' || !edit.patch) continue;
      const table = tables.find(({ key }) => key === edit.key);
      if (!table) continue;
      const row = host.all(table).find((each) => each.id === edit.row);
      // A row that does not parse at all is refused, with the reason, as a run starts.
      const { data: kept } = z.safeParse(table.schema, row, { jitless: true });
      const path = droppedField(edit.patch, row, kept, `${edit.key}.${edit.row}`);
      if (path === undefined) continue;
      throw new FourshipError(
        `Plugin "${id}" sets "${path}", which is not a field of that table: check its spelling.`,
        {
          code: 'unknown-field',
        },
      );
    }
  }
}
