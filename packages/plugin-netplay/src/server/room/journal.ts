import { ticksIn, type Frame } from '@fourship/core/sim';
import { randomUUID } from 'node:crypto';
import { encodeSnapshot, packFrames, type JournaledRun } from './checkpoint.ts';
import type { RoomRun } from './room-run.ts';

/** A longer time writes less, but leaves more to fly again after a crash. */
const TICKS_BETWEEN_SNAPSHOTS = ticksIn(10);

/** A run's state at one tick, as it is stored. It never changes. */
export interface StoredSnapshot {
  readonly id: string;
  readonly bytes: Uint8Array;
}

/** Keeps a run as an occasional snapshot and the frames since, so that most checkpoints are small. */
export class Journal {
  private base: { readonly of: RoomRun; readonly snapshot: StoredSnapshot } | undefined;
  private blocks: Uint8Array[] = [];
  private unpacked: Frame[] = [];
  private ticks = 0;

  /** Call with every frame that the room makes. */
  note(frame: Frame): void {
    this.unpacked.push(frame);
    this.ticks++;
  }

  /** The run as it is now. `snapshot` is the same object for as long as it serves. */
  record(latest: RoomRun): { readonly run: JournaledRun; readonly snapshot: StoredSnapshot } {
    if (this.base?.of !== latest || this.ticks >= TICKS_BETWEEN_SNAPSHOTS) {
      const saved = latest.save();
      this.base = { of: latest, snapshot: { id: randomUUID(), bytes: encodeSnapshot(saved) } };
      this.blocks = [];
      this.unpacked = [...latest.backlog];
      this.ticks = 0;
    }
    if (this.unpacked.length > 0) this.blocks.push(packFrames(this.unpacked.splice(0)));
    const { snapshot } = this.base;
    return { run: { keys: latest.keys, names: latest.names, snapshot: snapshot.id, blocks: this.blocks }, snapshot };
  }
}
