import { createTurns } from '@fourship/kit/sim';
import type { Claim, RoomRecord, RoomStore } from './room-store.ts';

/**
 * A room goes on for this long past its last stored checkpoint, and then waits for the store. That bounds what a crash
 * can lose, and is well short of the lease, so a room has stopped before anybody else may take it.
 */
const GRACE_MS = 1000;

/** This process's hold on one room. Writes go one at a time, and each is checked against the last one's revision. */
export class Lease {
  readonly code: string;
  readonly owner: string;
  private readonly store: Pick<RoomStore, 'write'>;
  private readonly now: () => number;
  private claim: Claim | undefined;
  private goodUntil = -Infinity;
  private readonly inTurn = createTurns();
  private queued = 0;

  constructor(store: Pick<RoomStore, 'write'>, claim: Claim, now: () => number = () => performance.now()) {
    this.store = store;
    this.claim = claim;
    this.code = claim.code;
    this.owner = claim.owner;
    this.now = now;
  }

  /** Whether the room may advance. It may not until its first write. */
  get good(): boolean {
    return this.claim !== undefined && this.now() < this.goodUntil;
  }

  get writing(): boolean {
    return this.queued > 0;
  }

  /** Resolves to false once the room is somebody else's, has expired or has been released. */
  write(record: () => RoomRecord, release = false): Promise<boolean> {
    this.queued++;
    return this.inTurn(() => this.writeNow(record, release).finally(() => this.queued--));
  }

  private async writeNow(record: () => RoomRecord, release: boolean): Promise<boolean> {
    if (!this.claim) return false;
    const began = this.now();
    if (release) this.goodUntil = -Infinity;
    const next = await this.store.write(this.claim, record(), release);
    this.claim = release ? undefined : next;
    this.goodUntil = began + GRACE_MS;
    return next !== undefined;
  }
}
