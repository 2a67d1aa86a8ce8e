import { encodeFrames, ticksIn, type Frame } from '@fourship/core/sim';
import { pack } from '../../protocol/packing.ts';
import type { RoomRun } from './room-run.ts';
import type { SeatConnection } from './seat-connection.ts';
import { keyOf } from './seating.ts';

const TICKS_BETWEEN_HASHES = ticksIn(0.5);

/** Sends the latest frames to everybody who is following the run, with its hash twice a second and at its end. */
export function sendFrames(connections: Iterable<SeatConnection>, { run }: RoomRun, frames: readonly Frame[]): void {
  const block = encodeFrames(frames);
  const checked = run.tick % TICKS_BETWEEN_HASHES < frames.length || run.outcome !== 'running';
  const hash = checked ? run.hash() : undefined;
  for (const client of connections) {
    if (client.following) client.send({ type: 'frames', frames, taken: client.taken.splice(0), hash }, block);
  }
}

/** Sends the run to each client that is owed it. Call it only when every frame so far has been sent. */
export function sendSnapshots(connections: Iterable<SeatConnection>, latest: RoomRun | undefined, run: number): void {
  let packedState: Uint8Array | undefined;
  for (const client of connections) {
    if (client.snapshotIn !== 0) continue;
    client.snapshotIn = undefined;
    const slots = client.seat.pilots.map(({ slot }) => slot);
    if (!latest || slots.some((slot, member) => latest.keys[slot] !== keyOf(client.seat, member))) {
      client.send({ type: 'no-run' });
      continue;
    }
    const { names, packedSetup } = latest;
    packedState ??= pack(latest.run.snapshot());
    client.following = true;
    client.ticksSinceSnapshot = 0;
    client.send({ type: 'snapshot', sync: ++client.sync, run, slots, names, packedSetup, packedState });
  }
}
