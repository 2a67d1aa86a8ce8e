import { logger, metrics } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { repeat } from '@fourship/kit/server';
import { Histogram } from 'prom-client';
import { refused } from '../shared/reasons.ts';
import type { Finding, Prover } from './proof/prover.ts';
import type { Stores } from './store/index.ts';
import { makeRoom } from './store/prune.ts';
import { CLAIM_MS, type Claimed } from './store/queue.ts';
import { readRoomRun } from './store/room-runs.ts';

/** How soon this process finds an entry that came through another. */
const LOOK_MS = 1000;
/** A worker with nothing to do for this long gives its memory back. */
const IDLE_MS = 30_000;
/** An entry that has ended this many workers is refused. */
const MAX_ATTEMPTS = 3;

/** Works through the queue, one entry at a time. */
export class Checker {
  /** How long an entry has lately taken. */
  secondsEach = 10;
  private readonly host: Host;
  private readonly stores: Stores;
  private readonly prover: Prover;
  private readonly timer: NodeJS.Timeout;
  private readonly times: Histogram<'result'>;
  private draining: Promise<void> | undefined;
  private idle: NodeJS.Timeout | undefined;
  private stopped = false;

  constructor(host: Host, stores: Stores, prover: Prover) {
    this.host = host;
    this.stores = stores;
    this.prover = prover;
    this.times = new Histogram({
      name: 'fourship_board_check_seconds',
      help: 'How long this process took to check each entry to a board.',
      labelNames: ['result'],
      buckets: [0.1, 1, 5, 15, 60, 180],
      registers: [host.get(metrics)],
    });
    this.timer = repeat(host, LOOK_MS, "check the boards' entries", () => this.wake());
  }

  /** Looks for entries now. It resolves when there are none left. */
  wake(): Promise<void> {
    return (this.draining ??= this.drain().finally(() => (this.draining = undefined)));
  }

  /** Gives back the entry in hand, for the next process to check. */
  async stop(): Promise<void> {
    this.stopped = true;
    clearInterval(this.timer);
    await this.prover.rest();
    await Promise.allSettled([this.draining]);
    clearTimeout(this.idle);
  }

  private async drain(): Promise<void> {
    while (!this.stopped) {
      const entry = await this.stores.queue.claim();
      if (!entry) return;
      clearTimeout(this.idle);
      const renewal = repeat(this.host, CLAIM_MS / 4, 'keep an entry', () => this.stores.queue.renew(entry));
      await this.check(entry).finally(() => {
        clearInterval(renewal);
        this.idle = setTimeout(() => void this.prover.rest(), IDLE_MS);
      });
    }
  }

  private async check(entry: Claimed): Promise<void> {
    const { store, boards, queue, settings } = this.stores;
    const board = await boards.read(entry.board);
    if (!board) return queue.settle(entry, undefined, refused('board-closed'));
    if (entry.attempts > MAX_ATTEMPTS) return queue.settle(entry, board.stamp, refused('not-checked'));
    const run = entry.room_run === null ? await queue.fileOf(entry) : await readRoomRun(store.db, entry.room_run);
    if (!run) return queue.settle(entry, board.stamp, refused('room-run-lost'));
    if (this.stopped) return queue.release(entry, false);

    const endTimer = this.times.startTimer();
    const finding = await this.prover
      .examine({ setup: board.pinned.setup, run, fromOperator: entry.from_operator === 1 })
      .catch((error: unknown): Finding | undefined => {
        if (!this.stopped) this.host.get(logger).error({ err: error }, 'a worker failed to check an entry');
        return undefined;
      });
    if (!finding) return queue.release(entry, !this.stopped);
    this.secondsEach += (endTimer({ result: 'proof' in finding ? 'proved' : 'refused' }) - this.secondsEach) / 4;
    await queue.settle(entry, board.stamp, 'proof' in finding ? finding.proof : refused(finding.code, finding.values));
    // What it had grown to would count against the next run.
    if ('code' in finding && finding.code === 'too-costly') await this.prover.rest();
    await makeRoom(store, settings.maxBytes);
  }
}
