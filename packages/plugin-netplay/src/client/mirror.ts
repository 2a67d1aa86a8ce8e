import {
  createPacer,
  createRun,
  DT,
  NEUTRAL_INPUT,
  ticksIn,
  type Frame,
  type Input,
  type Point,
  type Run,
  type SentCommand,
  type SimPlugin,
  type Step,
} from '@fourship/core/sim';
import type { ClientMessage } from '../protocol/client-messages.ts';
import { TICKS_PER_MESSAGE } from '../protocol/limits.ts';
import { noteNames } from '../protocol/note-names.ts';
import { unpack, unpackSetup } from '../protocol/packing.ts';
import type { Frames, Snapshot } from '../protocol/room-messages.ts';
import { Outbox } from './outbox.ts';
import { Playout } from './playout.ts';
import { Prediction } from './prediction.ts';

/** A hidden tab keeps this many frames to catch up with. After that, a snapshot is quicker. */
const MAX_BACKLOG = ticksIn(30);

/** The most frames stepped unseen in one drawn frame, so that catching up never freezes the page. */
const MAX_SKIP = 120;

/** The most inputs read in one drawn frame. The room repeats the last one for as long. */
const MAX_INPUTS = ticksIn(0.25);

/** Reads one tick's input for a member of the party, or undefined if nobody is at their controls. */
export type ReadInput = (member: number) => Readonly<Input> | undefined;

interface Confirmed {
  readonly frame: Frame;
  readonly taken: number;
  readonly hash: number | undefined;
}

/** A client's copy of its room's run, from one snapshot on. It steps confirmed frames only, and predicts its own ships. */
export class Mirror {
  readonly run: Run;
  /** Which of the room's runs it is. */
  readonly number: number;
  /** The roster slot of each member of the party. A spectator has none. */
  readonly slots: readonly number[];
  /** By roster slot: the name of whoever flies it in this run, or an empty string. */
  readonly names: string[];
  /** How many of the room's hashes it has matched. */
  hashesMatched = 0;
  /** The room's speed, as a share of the full one. A slowed room is shown and flown at that speed, so it stays smooth. */
  speed = 1;
  private readonly sync: number;
  private readonly outbox: Outbox;
  private readonly prediction: Prediction | undefined;
  private readonly playout = new Playout();
  private readonly pacer = createPacer(MAX_INPUTS);
  private confirmed: Confirmed[] = [];
  private ticksPerMessage = TICKS_PER_MESSAGE;
  private overflowed = false;
  private send: ((message: ClientMessage) => void) | undefined;

  constructor(sim: readonly SimPlugin[], snapshot: Snapshot, send: (message: ClientMessage) => void) {
    this.run = createRun(sim, unpackSetup(snapshot.packedSetup), unpack(snapshot.packedState));
    this.number = snapshot.run;
    this.slots = snapshot.slots;
    this.names = [...snapshot.names];
    this.sync = snapshot.sync;
    this.send = send;
    this.outbox = new Outbox(this.slots, this.sync);
    this.prediction = this.slots.length > 0 ? new Prediction(this.run, this.slots) : undefined;
    // Half a tick out of step, so that on a 60 Hz display each drawn frame reads one input and shows some of it.
    this.pacer.ticksDue(DT / 2);
  }

  /** Frames that have arrived and are not yet stepped. */
  get backlog(): number {
    return this.confirmed.length;
  }

  /** Whether a second of inputs has gone unanswered. */
  get starved(): boolean {
    return this.outbox.full && this.confirmed.length === 0 && this.run.outcome === 'running';
  }

  receive({ frames, taken, hash }: Frames): void {
    if (!this.send || this.overflowed) return;
    this.ticksPerMessage = Math.max(TICKS_PER_MESSAGE, frames.length);
    frames.forEach((frame, index) => {
      this.confirmed.push({ frame, taken: taken[index], hash: index === frames.length - 1 ? hash : undefined });
    });
    if (this.confirmed.length <= MAX_BACKLOG) return;
    this.confirmed = [];
    this.overflowed = true;
  }

  /** Its connection has gone. It shows what it has, and then waits to be replaced. */
  detach(): void {
    this.send = undefined;
  }

  command(command: SentCommand): void {
    this.outbox.command(command);
  }

  /** This pilot's inputs that are on their way to the room, or undefined if another screen flies them. */
  inputsAhead(slot: number): readonly Readonly<Input>[] | undefined {
    if (!this.slots.includes(slot)) return undefined;
    return this.outbox.pending.map(({ inputs }) => inputs[slot] ?? NEUTRAL_INPUT);
  }

  positionOf(slot: number): Readonly<Point> | undefined {
    return this.prediction?.positionOf(slot);
  }

  placeOf(key: string): Readonly<Point> | undefined {
    return this.prediction?.positionOf(key);
  }

  /** Does one drawn frame's work, and returns the fraction of a tick to draw with. */
  advance(realSeconds: number, step: Step, read: ReadInput): number {
    const seconds = realSeconds * this.speed;
    if (this.overflowed) this.askForSnapshot('behind');
    const { skip, show } = this.playout.plan(seconds, this.confirmed.length);
    const due = this.confirmed.splice(0, skip > MAX_SKIP ? MAX_SKIP : skip + show);
    due.forEach(({ frame, taken, hash }, index) => {
      noteNames(this.names, frame);
      step(frame, index < skip);
      this.outbox.acknowledge(taken);
      if (hash === undefined) return;
      if (hash === this.run.hash()) this.hashesMatched++;
      else this.askForSnapshot('mismatch');
    });
    if (due.length > 0) this.prediction?.reconcile(this.outbox.pending);
    const flying = this.sendInputs(seconds, read);
    this.prediction?.update(this.outbox.pending, flying ? this.pacer.fraction : 1, seconds);
    return this.playout.fraction;
  }

  /** Returns whether inputs are flowing. */
  private sendInputs(seconds: number, read: ReadInput): boolean {
    if (!this.send || this.run.outcome !== 'running' || this.slots.length === 0) return false;
    for (let ticks = this.pacer.ticksDue(seconds); ticks > 0 && !this.outbox.full; ticks--) {
      this.outbox.add(this.slots.map((_, member) => read(member)));
    }
    const message = this.outbox.flush(this.ticksPerMessage);
    if (message) this.send(message);
    return !this.outbox.full;
  }

  private askForSnapshot(cause: 'mismatch' | 'behind'): void {
    this.send?.({ type: 'resync', sync: this.sync, cause });
    this.detach();
  }
}
