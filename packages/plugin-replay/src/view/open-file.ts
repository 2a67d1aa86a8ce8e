import type { Host } from '@fourship/core/sim';
import { replayDocument } from '../sim/format/replay-document.ts';
import { openList } from './open-list.ts';
import { watchReplay } from './watch-replay.ts';

/** Plays a picked or dropped file. Nothing of it is stored. */
export default async function openFile(host: Host, file: File): Promise<void> {
  replayDocument.checkSize(file.size, file.name);
  await watchReplay(host, new Uint8Array(await file.arrayBuffer()), {
    what: file.name,
    afterwards: () => openList(host),
  });
}
