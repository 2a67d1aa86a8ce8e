import { clamp, createPacer, type Driver, type Run, type SimPlugin, type Step } from '@fourship/core/sim';
import { createIndexer, type Indexer } from '../../sim/playback/indexer.ts';
import { createPlayhead, type Playhead } from '../../sim/playback/playhead.ts';
import { gapAround, type Replay } from '../../sim/replay.ts';

/** The speeds on offer. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** Enough for 8× at ten drawn frames a second. */
const MAX_TICKS_PER_FRAME = 48;

/** How long each kind of work may keep the page busy, in milliseconds. */
const SLICE_MS = { indexing: 6, indexingForSeek: 60, seeking: 300 } as const;

function after(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() >= deadline;
}

/** The driver that shows a replay. Its methods only ask: the run moves in `advance`, where the shell expects it to. */
export class Viewer implements Driver {
  readonly replay: Replay;
  readonly indexer: Indexer;
  readonly run: Run;
  speed = 1;
  /** The roster slot to follow, or undefined for the group. */
  following: number | undefined;
  playing = true;
  /** The game time that a seek is on its way to. */
  seekingTo: number | undefined;

  private readonly playhead: Playhead;
  private readonly pacer = createPacer(MAX_TICKS_PER_FRAME);
  private stepsAsked = 0;
  private indexing: ReturnType<typeof setTimeout> | undefined;

  constructor(plugins: readonly SimPlugin[], replay: Replay) {
    this.replay = replay;
    this.indexer = createIndexer(plugins, replay);
    this.playhead = createPlayhead(plugins, replay, this.indexer);
    this.run = this.playhead.run;
    this.indexSoon();
  }

  get localPilots(): readonly number[] {
    const present = this.run.pilots.present.map(({ slot }) => slot);
    return this.following !== undefined && present.includes(this.following) ? [this.following] : present;
  }

  /** The game time of the end. A classic run can be over before its rows are. */
  get endTime(): number {
    return this.indexer.done ? this.indexer.time : this.replay.end.time;
  }

  /** Where the run is, or is about to be. */
  get time(): number {
    return this.seekingTo ?? this.run.time;
  }

  get ended(): boolean {
    return this.seekingTo === undefined && this.playhead.ended();
  }

  /** Plays or pauses. At the end, it plays from the start. */
  toggle(): void {
    if (!this.playing && this.ended) this.seek(this.replay.start.time);
    this.playing = !this.playing;
    this.stepsAsked = 0;
  }

  /** A time that was not seen leads on across its gap, in the direction of the seek. */
  seek(time: number): void {
    const gap = gapAround(this.replay, time);
    const seen = gap ? (time < this.time ? gap.from.time : gap.to.time + 1) : time;
    this.seekingTo = clamp(seen, this.replay.start.time, this.endTime);
  }

  /** Pauses, and moves by one tick. */
  step(direction: 1 | -1): void {
    this.playing = false;
    this.stepsAsked += direction;
  }

  advance(seconds: number, step: Step): number {
    try {
      this.move(seconds, step);
    } catch {
      // The rules threw on this file. The indexer meets the same tick, and its mismatch says so.
      this.playing = false;
      this.seekingTo = undefined;
      this.stepsAsked = 0;
    }
    return this.playing ? this.pacer.fraction : 1;
  }

  isHuman(): boolean {
    return false;
  }

  nameOf(slot: number): string | undefined {
    return this.indexer.nameAt(slot, this.run.tick);
  }

  dispose(): void {
    clearTimeout(this.indexing);
  }

  private move(seconds: number, step: Step): void {
    const { playhead } = this;
    if (this.seekingTo !== undefined) {
      if (playhead.seek(this.seekingTo, after(SLICE_MS.seeking))) this.seekingTo = undefined;
      return;
    }
    for (; this.stepsAsked > 0; this.stepsAsked--) playhead.advance(step);
    while (this.stepsAsked < 0 && playhead.stepBack()) this.stepsAsked++;
    if (!this.playing) return;
    for (let due = this.pacer.ticksDue(seconds * this.speed); due > 0; due--) playhead.advance(step);
    if (playhead.ended()) this.playing = false;
  }

  private indexSoon(): void {
    this.indexing = setTimeout(() => {
      const awaited = this.seekingTo !== undefined || this.stepsAsked < 0;
      this.indexer.work(after(awaited ? SLICE_MS.indexingForSeek : SLICE_MS.indexing));
      if (!this.indexer.done) this.indexSoon();
    });
  }
}
