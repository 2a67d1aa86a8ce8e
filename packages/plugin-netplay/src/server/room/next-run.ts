import { keysOf, switchesOff, usableValues, type LiveValues, type TunableValues } from '@fourship/core/sim';
import { randomUUID } from 'node:crypto';
import { modesLeftOn, nearestChoice, type Mode, type ModeChoice } from '../../protocol/modes.ts';
import type { RoomGame } from './game.ts';

/** What a room plays next: its host's choice, held to what its live values leave switched on. */
export class NextRun {
  /** Decides the whole room's side of each overlay. */
  readonly sideKey: string;
  /** As the host made it, even while it is switched off. */
  wanted: ModeChoice;
  private readonly game: RoomGame;

  constructor(game: RoomGame, wanted?: ModeChoice, sideKey: string = randomUUID()) {
    this.game = game;
    this.sideKey = sideKey;
    this.wanted = nearestChoice(game.modes, wanted);
  }

  get live(): LiveValues {
    return this.game.tunables.current(this.sideKey);
  }

  /** Those that are off. */
  get switches(): TunableValues {
    const off = switchesOff(this.live.values);
    return off.length === 0 ? {} : usableValues(keysOf(this.game.sim), Object.fromEntries(off.map((key) => [key, 0])));
  }

  /** What it may be. */
  get modes(): readonly Mode[] {
    return modesLeftOn(this.game.sim, this.game.modes, this.switches);
  }

  /** The host's choice, or another for as long as that one is switched off. */
  get choice(): ModeChoice {
    const { modes } = this;
    return modes.length === 0 ? this.wanted : nearestChoice(modes, this.wanted);
  }

  get botsFillSeats(): boolean {
    return this.game.modes.some(({ id, botsFillSeats }) => id === this.wanted.mode && botsFillSeats);
  }

  choose(choice: ModeChoice): void {
    this.wanted = nearestChoice(this.game.modes, choice);
  }
}
