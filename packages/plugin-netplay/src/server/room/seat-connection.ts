import { FourshipError, ticksIn, type Input, type SentCommand } from '@fourship/core/sim';
import { commandsIn, type Inputs } from '../../protocol/client-messages.ts';
import type { Dismissal } from '../../protocol/refusals.ts';
import { encodeRoomMessage, type RoomMessage } from '../../protocol/room-messages.ts';
import { InputQueue } from './input-queue.ts';
import type { Seat } from './seating.ts';

/** A connection, as a room needs it. */
export interface Link {
  /** The round trip in milliseconds, or 0 until it is known. */
  readonly ping: number;
  send(bytes: Uint8Array): void;
  close(why: Dismissal): void;
}

/** A screen that has sent nothing for this long is hidden or cut off, and its ships are parked. */
const SILENCE_TICKS = ticksIn(3);

/** A seat's present connection, and where it has got to in the run. */
export class SeatConnection {
  readonly seat: Seat;
  readonly link: Link;
  /** The number of the last snapshot sent. */
  sync = 0;
  /** Whether frames are sent to it. They stop while it waits for a snapshot. */
  following = false;
  /** Ticks until it is sent a snapshot, or undefined when it needs none. */
  snapshotIn: number | undefined = 0;
  /** For each frame not yet sent, how many of its inputs that frame used up. */
  readonly taken: number[] = [];
  ticksSinceSnapshot = 0;
  private queue = new InputQueue();
  private commands: SentCommand[] = [];
  private manned = 0;
  private silentTicks = 0;

  constructor(seat: Seat, link: Link) {
    this.seat = seat;
    this.link = link;
  }

  /** Whether it is flying, or waiting to be brought into the run. A spectator is neither. */
  get attending(): boolean {
    return this.seat.pilots.some((_, member) => !this.following || this.isManned(member));
  }

  send(message: RoomMessage, block?: Uint8Array): void {
    this.link.send(encodeRoomMessage(message, block));
  }

  /** Forgets all that it sent before now, and owes it a snapshot. */
  desync(delayTicks = 0): void {
    this.following = false;
    this.snapshotIn = delayTicks;
    this.queue = new InputQueue();
    this.commands = [];
    this.taken.length = 0;
  }

  /** Counts its whole party as being at the controls, as at the start of a run. */
  assumeManned(): void {
    this.manned = ~0;
    this.silentTicks = 0;
  }

  /** Whether this member of its party has somebody at the controls. */
  isManned(member: number): boolean {
    return this.silentTicks < SILENCE_TICKS && (this.manned & (1 << member)) !== 0;
  }

  /** Throws a `FourshipError` if the message speaks for anybody outside the party. */
  accept({ sync, manned, frames }: Inputs): void {
    if (!this.following || sync !== this.sync) return;
    const { pilots } = this.seat;
    const commands = commandsIn(frames);
    const isMember = (index: number | undefined): boolean => pilots.some((_, member) => member === index);
    if (frames.some(({ inputs }) => inputs.length > pilots.length) || !commands.every(({ pilot }) => isMember(pilot))) {
      throw new FourshipError("A client spoke for a pilot who is not in its seat's party.");
    }
    for (const { inputs } of frames) this.queue.push(inputs);
    // Picks do not queue behind inputs: a pilot's shield is running out.
    for (const { type, pilot = 0, data } of commands) this.commands.push({ type, pilot: pilots[pilot].slot, data });
    this.manned = manned;
    this.silentTicks = 0;
  }

  /** Adds this tick's inputs, by roster slot, and commands to a frame in the making. */
  contribute(inputs: (Readonly<Input> | undefined)[], commands: SentCommand[]): void {
    this.silentTicks++;
    this.ticksSinceSnapshot++;
    if (!this.following) return;
    const { row, taken } = this.queue.take();
    this.taken.push(taken);
    this.seat.pilots.forEach(({ slot }, member) => (inputs[slot] = row[member]));
    commands.push(...this.commands.splice(0));
  }
}
