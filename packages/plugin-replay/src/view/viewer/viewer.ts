import { clamp, createPacer, type Driver, type Run, type SimPlugin, type Step } from '@fourship/core/sim';
import type { ReplayEnding, Watching } from '../../contract/index.ts';
import { createPlayhead, type Playhead } from '../../sim/playback/playhead.ts';
import { ReplayIndex } from '../../sim/playback/replay-index.ts';
import { readReplay } from '../../sim/read-replay.ts';
import { gapAround, type Replay } from '../../sim/replay.ts';
import { after } from '../indexing/index-job.ts';
import { startIndexing } from '../indexing/start-indexing.ts';

/** The speeds on offer. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** Enough for 8× at ten drawn frames a second. */
const MAX_TICKS_PER_FRAME = 48;

/** How much of each drawn frame a seek may take. */
const SEEK_SLICE_MS = 12;

/** A page that opens on a moment is still making its picture, and the indexer would take a core from that. */
const HEAD_START_MS = 3000;

/** The driver that shows a replay. Its methods only ask: the run moves in `advance`, where the shell expects it to. */
export class Viewer implements Driver {
  readonly replay: Replay;
  readonly index: ReplayIndex;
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
  private readonly file: Uint8Array;
  private readonly plugins: readonly SimPlugin[];
  private readonly headStart: ReturnType<typeof setTimeout> | undefined;
  private ending: Promise<ReplayEnding> | undefined;
  private stopIndexing: (() => void) | undefined;
  private endingIsAwaited = false;

  /** Throws one sentence that names `what` if the file cannot be played. `snapshot` is a moment to seek from. */
  constructor(plugins: readonly SimPlugin[], file: Uint8Array, what: string, snapshot?: Uint8Array) {
    this.plugins = plugins;
    this.file = file;
    this.replay = readReplay(plugins, file, what);
    this.index = new ReplayIndex(this.replay);
    this.playhead = createPlayhead(plugins, this.replay, this.index, snapshot);
    this.run = this.playhead.run;
    if (this.playhead.shortcut) this.headStart = setTimeout(() => void this.indexNow(), HEAD_START_MS);
    else void this.indexNow();
  }

  get localPilots(): readonly number[] {
    const present = this.run.pilots.present.map(({ slot }) => slot);
    return this.following !== undefined && present.includes(this.following) ? [this.following] : present;
  }

  /** The game time of the end. A classic run can be over before its rows are. */
  get endTime(): number {
    return this.index.done ? this.index.time : this.replay.end.time;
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

  /** Stays on the moment that is on show. */
  pause(): void {
    this.playing = false;
    this.seekingTo = undefined;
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
      this.pause();
    }
    return this.playing ? this.pacer.fraction : 1;
  }

  isHuman(): boolean {
    return false;
  }

  nameOf(slot: number): string | undefined {
    return this.index.nameAt(slot, this.run.tick);
  }

  /** The moment on show, for other plugins. */
  watching(): Watching {
    const { run, replay } = this;
    return {
      file: this.file,
      setup: replay.setup,
      names: run.pilots.slots.map(({ slot }) => this.nameOf(slot)),
      moment: { time: run.time, snapshot: run.snapshot() },
      classic: replay.form === 'classic',
      start: this.playhead.start,
      following: this.following,
      ending: () => {
        this.endingIsAwaited = true;
        return this.indexNow();
      },
    };
  }

  dispose(): void {
    clearTimeout(this.headStart);
    if (!this.endingIsAwaited) this.stopIndexing?.();
  }

  private indexNow(): Promise<ReplayEnding> {
    const job = { file: this.file, shortcut: this.playhead.shortcut };
    this.ending ??= new Promise((resolve) => {
      this.stopIndexing = startIndexing(this.plugins, this.replay, job, (news) => {
        this.index.hear(news);
        if (!news.ending) return;
        this.stopIndexing?.();
        resolve(news.ending);
      });
    });
    return this.ending;
  }

  private move(seconds: number, step: Step): void {
    const { playhead } = this;
    const shouldYield = after(SEEK_SLICE_MS);
    if (this.seekingTo !== undefined) {
      if (playhead.seek(this.seekingTo, shouldYield)) this.seekingTo = undefined;
      else void this.indexNow();
      return;
    }
    for (; this.stepsAsked > 0; this.stepsAsked--) playhead.advance(step);
    while (this.stepsAsked < 0 && playhead.stepBack(shouldYield)) this.stepsAsked++;
    if (!this.playing) return;
    for (let due = this.pacer.ticksDue(seconds * this.speed); due > 0; due--) playhead.advance(step);
    if (playhead.ended()) this.playing = false;
  }
}
