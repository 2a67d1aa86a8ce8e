import { encodeFrames, ticksIn, type Frame } from '@fourship/core/sim';
import { pack } from './pack.ts';
import type { RoomRun } from './room-run.ts';
import type { SeatConnection } from './seat-connection.ts';
import { isSpectator, keyOf, type Seat } from './seating.ts';

const TICKS_BETWEEN_HASHES = ticksIn(0.5);

/** Packing a snapshot holds the room up, so all of its spectators together cause no more than one in this time. */
const TICKS_BETWEEN_SPECTATORS = ticksIn(1);

/** Sends a room's run to its connections: frames to those who follow it, and a snapshot to those who are owed one. */
export class Relay {
  private readonly connections: ReadonlyMap<Seat, SeatConnection>;
  private unsent: Frame[] = [];
  private spectatorsWait = 0;

  constructor(connections: ReadonlyMap<Seat, SeatConnection>) {
    this.connections = connections;
  }

  /** The run has been replaced, so everybody starts again from a snapshot. */
  restart(): void {
    this.unsent = [];
    this.spectatorsWait = 0;
    for (const client of this.connections.values()) client.desync();
  }

  /** Call once a tick, with the frame that it made if it made one. `number` counts the room's runs. */
  tick(latest: RoomRun | undefined, number: number, frame: Frame | undefined, ticksPerMessage: number): void {
    if (frame) this.unsent.push(frame);
    const moreToCome = frame !== undefined && latest?.run.outcome === 'running';
    if (latest && this.unsent.length >= (moreToCome ? ticksPerMessage : 1)) this.sendFrames(latest);
    this.spectatorsWait--;
    for (const client of this.connections.values()) if (client.snapshotIn) client.snapshotIn--;
    if (this.unsent.length === 0) this.sendSnapshots(latest, number);
  }

  /** Sends a frame that would otherwise wait for the next. */
  flush(latest: RoomRun | undefined): void {
    if (latest && this.unsent.length > 0) this.sendFrames(latest);
  }

  /** The run's hash goes with them twice a second, and at its end. */
  private sendFrames({ run }: RoomRun): void {
    const frames = this.unsent.splice(0);
    const block = encodeFrames(frames);
    const checked = run.tick % TICKS_BETWEEN_HASHES < frames.length || run.outcome !== 'running';
    const hash = checked ? run.hash() : undefined;
    for (const client of this.connections.values()) {
      if (client.following) client.send({ type: 'frames', frames, taken: client.taken.splice(0), hash }, block);
    }
  }

  private sendSnapshots(latest: RoomRun | undefined, run: number): void {
    const servesSpectators = this.spectatorsWait <= 0 || !latest;
    let packedState: Uint8Array | undefined;
    for (const client of this.connections.values()) {
      const watches = isSpectator(client.seat);
      if (client.snapshotIn !== 0 || (watches && !servesSpectators)) continue;
      client.snapshotIn = undefined;
      const slots = client.seat.pilots.map(({ slot }) => slot);
      if (!latest || slots.some((slot, member) => latest.keys[slot] !== keyOf(client.seat, member))) {
        client.send({ type: 'no-run' });
        continue;
      }
      if (watches) this.spectatorsWait = TICKS_BETWEEN_SPECTATORS;
      const { names, packedSetup } = latest;
      packedState ??= pack(latest.run.snapshot());
      client.following = true;
      client.ticksSinceSnapshot = 0;
      client.send({ type: 'snapshot', sync: ++client.sync, run, slots, names, packedSetup, packedState });
    }
  }
}
