import { encodeFrames, ticksIn, type Frame } from '@fourship/core/sim';
import { pack } from '../../protocol/packing.ts';
import { keyOf } from './crew.ts';
import type { Flight } from './flight.ts';
import type { Station } from './station.ts';

const TICKS_BETWEEN_HASHES = ticksIn(0.5);

/** Sends the latest frames to everybody who is following the run, with its hash twice a second and at its end. */
export function sendFrames(stations: Iterable<Station>, { run }: Flight, frames: readonly Frame[]): void {
  const block = encodeFrames(frames);
  const checked = run.tick % TICKS_BETWEEN_HASHES < frames.length || run.outcome !== 'running';
  const hash = checked ? run.hash() : undefined;
  for (const station of stations) {
    if (station.following) station.send({ type: 'frames', frames, taken: station.taken.splice(0), hash }, block);
  }
}

/** Sends the run to each client that is owed it. Call it only when every frame so far has been sent. */
export function sendSnapshots(stations: Iterable<Station>, flight: Flight | undefined, run: number): void {
  let packedState: Uint8Array | undefined;
  for (const station of stations) {
    if (station.snapshotIn !== 0) continue;
    station.snapshotIn = undefined;
    const slots = station.seat.pilots.map(({ slot }) => slot);
    if (!flight || slots.some((slot, member) => flight.keys[slot] !== keyOf(station.seat, member))) {
      station.send({ type: 'no-run' });
      continue;
    }
    packedState ??= pack(flight.run.snapshot());
    station.following = true;
    station.ticksSinceSnapshot = 0;
    station.send({ type: 'snapshot', sync: ++station.sync, run, slots, packedSetup: flight.packedSetup, packedState });
  }
}
