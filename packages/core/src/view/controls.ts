import type { Input } from '../sim/frames/frame.ts';
import { defineService, defineSlot, type Host, type Service, type Slot } from '../sim/host/slots.ts';
import type { Run } from '../sim/run/context.ts';
import type { JsonObject } from '../sim/schema.ts';
import type { Setup } from '../sim/setup.ts';

/** What a player holds. `arrows` is the second keyboard pilot. */
export type DeviceKind = 'keyboard' | 'arrows' | 'pad' | 'touch';

/** Something that a player can be told how to do: one of these, or the id of an action that a plugin declares. */
export type Action = 'move' | 'aim' | 'confirm' | 'back' | 'pause' | (string & {});

/**
 * The people at this screen and their devices. Each is a *player*, numbered 0 to 3. On the couch, player N flies
 * roster slot N; another driver says who flies what with `assign`.
 */
export interface Controls {
  /** The players who have gathered, in order. Never empty, and on the title screen it always has player 0. */
  readonly players: readonly number[];
  /** Whether an unclaimed pad's A adds a player. It does on the title screen and on the couch. */
  joinable: boolean;
  /** What that button is called on the pads that have been used, a free one first: "A", or Nintendo's "B". */
  readonly joinButton: string;
  /** Roster slots of the players who lack a device. While there are any, that button takes one's ship and adds nobody. */
  readonly awaitingPads?: readonly number[];
  /** Adds a second keyboard pilot. Returns their number, or undefined if there is one already or no room. */
  addArrowsPlayer(): number | undefined;
  /** Removes a player and frees their device. The last one stays. */
  removePlayer(player: number): void;
  /** This tick's input. Call it once a tick: a tap shorter than a tick is kept until it is read. */
  read(player: number): Input;
  /** The roster slot that each player flies, by player: for mouse aim, rumble, hints and the owners of screens. */
  assign(slots: readonly (number | undefined)[]): void;
  /** What this roster slot's player last used, or anyone when left out. Undefined if there is no such device now. */
  deviceOf(slot?: number): DeviceKind | undefined;
  /** The key or button for an action on that device, such as "Space" or "RB". */
  hint(action: Action, slot?: number): string;
  /** Rumbles this roster slot's pad, if they have one. `strength` is from 0 to 1. */
  rumble(slot: number, strength: number, seconds: number): void;
  /** Calls back when players or their devices change, until the returned function is called. */
  onChange(listener: () => void): () => void;
}

/** Provided by the game app. */
export const controls: Service<Controls> = defineService('controls');

/** A run for the people on the couch. */
export interface CouchRequest {
  /** A pinned setup, to fly in place of a new one. Only its crew is changed. */
  readonly setup?: Setup;
  readonly scenario: string;
  readonly options?: JsonObject;
  readonly data?: JsonObject;
  /** A random one for each run, when left out. */
  readonly seed?: number;
  /** P1 flies alone, and nobody can join. */
  readonly solo?: boolean;
  /** The page's `seed`, `bots` and `autopilot`. */
  readonly query?: URLSearchParams;
}

/** The couch driver. */
export interface Couch {
  start(request: CouchRequest): void;
  /** Whether `start` made this run: false for a take-over or another driver's. It holds by the time observers hear. */
  started(run: Run): boolean;
  /** Hands a run that is under way to the players, and bots fly the rest. Whoever pressed last gets the ship in `slot`. */
  takeOver(run: Run, slot?: number): void;
  /** Who flies the run on show, and with what, as `resume` wants it. Undefined in a page that only tries things out. */
  seating(): JsonObject | undefined;
  /**
   * Goes on with a run, and gives each ship back to its device. With the `runId` that it had, it is the same run, and
   * counts as `started`. Without one it is practice, of which no observer hears.
   */
  resume(run: Run, seating: JsonObject, runId?: string): void;
}

/** Provided by the game app. */
export const couch: Service<Couch> = defineService('couch');

/** Says what a player brings to a run. The results are merged into their crew member's `loadout`. */
export const outfitters: Slot<(host: Host, player: number) => JsonObject> = defineSlot('view.outfitters');
