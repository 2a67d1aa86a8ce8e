import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { checkModelSize } from '../../glb/limits.ts';
import { readModel } from '../../glb/read-model.ts';
import { saveChoice } from './stored-choice.ts';

/** Makes a player's file their ship. It is read in full first, so a refused one leaves the old hull in place. */
export default async function openModel(host: Host, file: File): Promise<void> {
  checkModelSize(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  await readModel(bytes, file.name);
  await saveChoice(host, { name: file.name, bytes });
  host.get(shell).notify(`You now fly ${file.name}. It changes only how your ship looks, and only here.`);
}
