import type { Server } from 'node:net';
import { setImmediate } from 'node:timers/promises';

/** As many connections as Node lets wait. A flood that never ends holds each caller up for no longer than this. */
const MAX_ROUNDS = 511;

/**
 * Resolves once the server has accepted every connection that is waiting. Node accepts one each time round the event
 * loop. Were each of those rounds to open a room, sockets would wait until their seats' reservations had run out.
 */
export async function acceptWaiting(server: Server): Promise<void> {
  let accepted = 0;
  const count = (): void => void accepted++;
  server.on('connection', count);
  // This may be the end of a round that has already looked for connections.
  await setImmediate();
  for (let rounds = 0, before = -1; accepted !== before && rounds < MAX_ROUNDS; rounds++) {
    before = accepted;
    await setImmediate();
  }
  server.off('connection', count);
}
