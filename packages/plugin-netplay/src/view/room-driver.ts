import type { Driver, Input, Point, Run, SentCommand, Step } from '@fourship/core/sim';
import type { Controls } from '@fourship/core/view';
import type { Mirror } from '../client/mirror.ts';

/** Drives one of a room's runs: frames from the room, inputs from this screen's players. */
export class RoomDriver implements Driver {
  /** Replaced after a resync or a reconnection. */
  mirror: Mirror;
  readonly dispose: () => void;
  readonly earns = true;
  droppedIn = false;
  private readonly code: string;
  private readonly controls: Controls;
  /** By member of the party. After a reload, a second pilot has nobody until their device is back. */
  private players: (number | undefined)[] = [];
  private seated = '';

  constructor(code: string, mirror: Mirror, controls: Controls, dispose: () => void) {
    this.code = code;
    this.mirror = mirror;
    this.controls = controls;
    this.dispose = dispose;
  }

  get run(): Run {
    return this.mirror.run;
  }

  get runId(): string {
    return `room/${this.code}/${this.mirror.number}/${this.run.setup.seed}`;
  }

  get localPilots(): readonly number[] {
    return this.mirror.slots;
  }

  /** The slots of this screen's pilots who have no player. */
  get unmanned(): number[] {
    return this.mirror.slots.filter((_, member) => this.players[member] === undefined);
  }

  /** The players, in the order of the party: those who have a ship, and then any who have come since. */
  get lineUp(): number[] {
    return [...new Set([...this.players, ...this.controls.players])].filter(
      (player): player is number => player !== undefined && this.controls.players.includes(player),
    );
  }

  /** Seats the players again if they are no longer the same. */
  followPlayers(): void {
    if (this.controls.players.join() !== this.seated) this.seatPlayers();
  }

  /** Gives each pilot a player. Those who had a ship keep it. */
  seatPlayers(): void {
    const { players } = this.controls;
    this.seated = players.join();
    const spare = players.filter((player) => !this.players.includes(player));
    const slots: (number | undefined)[] = [];
    this.players = this.mirror.slots.map((slot, member) => {
      const player = players.find((candidate) => candidate === this.players[member]) ?? spare.shift();
      if (player !== undefined) slots[player] = slot;
      return player;
    });
    this.controls.assign(slots);
  }

  advance(seconds: number, step: Step): number {
    return this.mirror.advance(seconds, step, (member) => {
      const player = this.players[member];
      return player === undefined ? undefined : { ...this.controls.read(player) };
    });
  }

  send(command: SentCommand): void {
    this.mirror.command(command);
  }

  isHuman(slot: number): boolean {
    return this.mirror.slots.includes(slot);
  }

  positionOf(slot: number): Readonly<Point> | undefined {
    return this.mirror.positionOf(slot);
  }

  inputsAhead(slot: number): readonly Readonly<Input>[] | undefined {
    return this.mirror.inputsAhead(slot);
  }

  placeOf(key: string): Readonly<Point> | undefined {
    return this.mirror.placeOf(key);
  }

  nameOf(slot: number): string | undefined {
    return this.mirror.names[slot] || undefined;
  }
}
