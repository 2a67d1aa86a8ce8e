import type { Host } from '@fourship/core/sim';
import { checkSize } from '../sim/limits.ts';
import { watchReplay } from './watch-replay.ts';

/** Plays a picked or dropped file. Nothing of it is stored. */
export default async function openFile(host: Host, file: File): Promise<void> {
  checkSize(file.size, file.name);
  watchReplay(host, new Uint8Array(await file.arrayBuffer()), file.name);
}
