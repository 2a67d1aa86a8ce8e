import { ticksIn, type Frame, type Input, type SentCommand } from '@fourship/core/sim';
import type { Inputs } from '../protocol/client-messages.ts';
import { WIRE_LIMITS } from '../protocol/limits.ts';

/** With this many inputs unanswered the link has stalled. No more are sent, so it cannot come back as a flood. */
const MAX_PENDING = ticksIn(1);

/** A screen's inputs, from being read until a frame shows that the room has used them. */
export class Outbox {
  /** Those that the confirmed run has yet to fly, by roster slot, oldest first. */
  readonly pending: Frame[] = [];
  private readonly slots: readonly number[];
  private readonly sync: number;
  private unsent: Frame[] = [];
  private commands: SentCommand[] = [];
  private manned = 0;

  constructor(slots: readonly number[], sync: number) {
    this.slots = slots;
    this.sync = sync;
  }

  get full(): boolean {
    return this.pending.length >= MAX_PENDING;
  }

  /** Adds one tick's inputs, by place in the party. A member with nobody at the controls has none. */
  add(row: readonly (Readonly<Input> | undefined)[]): void {
    const inputs: (Readonly<Input> | undefined)[] = [];
    this.manned = 0;
    row.forEach((input, member) => {
      inputs[this.slots[member]] = input;
      if (input) this.manned |= 1 << member;
    });
    this.pending.push({ inputs, commands: [] });
    this.unsent.push({ inputs: row, commands: [] });
  }

  /** Queues a command from one of this screen's pilots. The room takes no others. */
  command(command: SentCommand): void {
    const member = this.slots.findIndex((slot) => slot === command.pilot);
    if (member >= 0 && this.commands.length < WIRE_LIMITS.commandsPerMessage) {
      this.commands.push({ ...command, pilot: member });
    }
  }

  acknowledge(count: number): void {
    this.pending.splice(0, count);
  }

  /** The next message, when there are this many ticks for it. */
  flush(ticks: number): Inputs | undefined {
    if (this.unsent.length < ticks) return undefined;
    const [first, ...rest] = this.unsent;
    const frames = [{ ...first, commands: this.commands }, ...rest];
    this.unsent = [];
    this.commands = [];
    return { type: 'inputs', sync: this.sync, manned: this.manned, frames };
  }
}
