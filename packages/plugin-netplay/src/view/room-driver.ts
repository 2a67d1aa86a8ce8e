import type { Driver, Point, Run, SentCommand, Step } from '@fourship/core/sim';
import type { Controls } from '@fourship/core/view';
import type { Mirror } from '../client/mirror.ts';
import type { RoomClient } from '../client/room-client.ts';
import { nameIn } from './lobby-news.ts';

/** Drives one of a room's runs: frames from the room, inputs from this screen's players. */
export class RoomDriver implements Driver {
  /** Replaced after a resync or a reconnection, which gives the shell a new run to record. */
  mirror: Mirror;
  readonly dispose: () => void;
  private readonly client: RoomClient;
  private readonly controls: Controls;
  /** By member of the party. After a reload, a second pilot has nobody until their device is back. */
  private players: (number | undefined)[] = [];

  constructor(client: RoomClient, mirror: Mirror, controls: Controls, dispose: () => void) {
    this.client = client;
    this.mirror = mirror;
    this.controls = controls;
    this.dispose = dispose;
  }

  get run(): Run {
    return this.mirror.run;
  }

  get localPilots(): readonly number[] {
    return this.mirror.slots;
  }

  /** The slots of this screen's pilots who have no player. */
  get unmanned(): number[] {
    return this.mirror.slots.filter((_, member) => this.players[member] === undefined);
  }

  /** Gives each pilot a player. Call it when the players change: those who remain keep their ships. */
  seatPlayers(): void {
    const { players } = this.controls;
    const spare = players.filter((player) => !this.players.includes(player));
    const slots: (number | undefined)[] = [];
    this.players = this.mirror.slots.map((slot, member) => {
      const player = players.find((candidate) => candidate === this.players[member]) ?? spare.shift();
      if (player !== undefined) slots[player] = slot;
      return player;
    });
    this.controls.assign(slots);
    this.controls.joinable = this.unmanned.length > 0;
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

  nameOf(slot: number): string | undefined {
    const place = this.client.lobby.slots[slot];
    return this.isHuman(slot) || place.holder === 'nobody' ? undefined : nameIn(place, slot);
  }
}
