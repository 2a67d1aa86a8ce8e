import { FourshipError, readJsonFile, type Host } from '@fourship/core/sim';
import { importMatch } from './match/start.ts';
import { MAX_SAVE_BYTES, readSave } from './saves/save-file.ts';

/** Resumes an exported match, as a new saved match beside any that are here already. */
export default async function openFile(host: Host, file: File): Promise<void> {
  const what = `"${file.name}"`;
  if (file.size > MAX_SAVE_BYTES) throw new FourshipError(`${what} is over 16 MB, which no match is.`);
  importMatch(host, readSave(readJsonFile(new Uint8Array(await file.arrayBuffer()), what), what), what);
}
