import { keysOf, switchesOff, usableValues, type LiveValues, type TunableValues } from '@fourship/core/sim';
import { randomUUID } from 'node:crypto';
import { modesLeftOn, nearestChoice, type Mode, type ModeChoice } from '../../protocol/modes.ts';
import type { RoomGame } from './game.ts';

/** What some live values leave a room to choose from. */
interface Offered {
  readonly values: TunableValues;
  readonly switches: TunableValues;
  readonly modes: readonly Mode[];
}

function offeredBy({ sim, modes }: RoomGame, values: TunableValues): Offered {
  const off = switchesOff(values);
  const switches = off.length === 0 ? {} : usableValues(keysOf(sim), Object.fromEntries(off.map((key) => [key, 0])));
  return { values, switches, modes: modesLeftOn(sim, modes, switches) };
}

/** What a room plays next: its host's choice, held to what its live values leave switched on. */
export class NextRun {
  /** Decides the whole room's side of each overlay. */
  readonly sideKey: string;
  /** As the host made it, even while it is switched off. */
  wanted: ModeChoice;
  private readonly game: RoomGame;
  private known: Offered | undefined;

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
    return this.offered.switches;
  }

  /** What it may be. */
  get modes(): readonly Mode[] {
    return this.offered.modes;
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

  /** Every checkpoint asks, and the values seldom change. */
  private get offered(): Offered {
    const { values } = this.live;
    if (this.known?.values !== values) this.known = offeredBy(this.game, values);
    return this.known;
  }
}
