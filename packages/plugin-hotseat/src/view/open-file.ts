import type { Host } from '@fourship/core/sim';
import { importMatch } from './match/start.ts';
import { saveDocument, unpackSave } from './saves/save-file.ts';

/** Resumes an exported match, as a new saved match beside any that are here already. */
export default async function openFile(host: Host, file: File): Promise<void> {
  const what = `"${file.name}"`;
  await importMatch(host, unpackSave(await saveDocument.readFile(file), what), what);
}
