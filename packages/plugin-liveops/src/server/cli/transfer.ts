import { terminal } from '@fourship/core/server';
import { build, keysOf, type Host, type TunableValues } from '@fourship/core/sim';
import { blame, connect, signIn, type RemoteFlags } from '@fourship/kit/server';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { changesBetween, withChanges, type Change } from '../../shared/changes.ts';
import { baseOfFile } from '../../shared/files/file-base.ts';
import { readTunablesFile, tunablesFile } from '../../shared/files/tunables-file.ts';
import { historySchema } from '../../shared/history.ts';
import { overridesSchema, type Overrides } from '../../shared/overrides.ts';
import { describeChange, describeCovered, describePublished, publish } from './publish.ts';

/** The flags of `import`. */
export interface ImportFlags extends RemoteFlags {
  readonly note?: string;
  readonly merge?: boolean;
}

/** `fourship tunables export`. */
export async function exportTo(host: Host, file: string, flags: RemoteFlags): Promise<void> {
  const live = await connect(flags)('api/tunables', overridesSchema);
  await writeFile(file, tunablesFile.writeFile(live)).catch(blame(`Cannot write ${file}`));
  host.get(terminal).result(flags.json, live, `Saved the overrides of revision ${live.revision} to ${file}.`);
}

/** `fourship tunables import`. */
export async function importFrom(host: Host, file: string, flags: ImportFlags): Promise<void> {
  const bytes = await readSmallFile(file).catch(blame(`Cannot read ${file}`));
  const { values, revision, remarks } = readTunablesFile(bytes, file, keysOf(host.get(build).sim));
  const ask = await signIn(flags);
  const base =
    revision === undefined ? undefined : baseOfFile(revision, await ask('api/tunables/history', historySchema));
  const note = flags.note ?? `Imported from ${basename(file)}`;
  const published = await publish(ask, note, (live) => (flags.merge ? merged(values, base, live) : values));

  const { before, after } = published;
  const later = base ? changesBetween(base.values, before.values) : [];
  const undone = later.filter(({ key, to }) => after.values[key] !== to);
  const overruled = later.filter(({ key, from }) => values[key] !== from && values[key] !== after.values[key]);
  const output = host.get(terminal);
  function warn(heading: string, changes: readonly Change[]): void {
    if (changes.length === 0) return;
    output.progress(`Warning: ${file} is from revision ${revision}, and ${heading}:`);
    for (const change of changes) output.progress(`  ${describeChange(change)}`);
  }
  warn(
    `it undid these later changes, which --merge keeps. Revision ${before.revision} in History still has them`,
    undone,
  );
  warn("these later changes were kept in place of the file's own values", overruled);
  const changed = changesBetween(before.values, after.values).map(({ key }) => key);
  for (const warning of describeCovered(published, changed)) output.progress(warning);
  const details = Object.entries({ remarks, undone, overruled }).filter(([, list]) => list.length > 0);
  const text = [...remarks, ...describePublished(published)].join('\n');
  output.result(flags.json, { ...after, ...Object.fromEntries(details) }, text);
}

/** The file, with whatever was published after its base on top. With no base, the live values that it leaves out stay. */
function merged(file: TunableValues, base: Overrides | undefined, live: Overrides): TunableValues {
  return base ? withChanges(file, changesBetween(base.values, live.values)) : { ...live.values, ...file };
}

/** A pipe has no size to ask for, so this reads one byte past the limit and no further. */
async function readSmallFile(file: string): Promise<Uint8Array> {
  const bytes = await buffer(createReadStream(file, { end: tunablesFile.maxBytes }));
  tunablesFile.checkSize(bytes.length, file);
  return bytes;
}
