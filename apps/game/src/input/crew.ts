import { defineService, MAX_PILOTS, type Service } from '@fourship/core/sim';
import { createSignal, type Signal } from '../signal.ts';
import type { Pad } from './pad.ts';

/** Something that one person holds. `keyboard` includes the mouse. */
export type Device = 'keyboard' | 'arrows' | 'touch' | Pad;

/** A person or a bot. A stand-in keeps a ship warm that was taken over from a replay, for the next person to join. */
export type Seat =
  | { readonly kind: 'player'; readonly device?: Device }
  | { readonly kind: 'bot' | 'stand-in'; readonly device?: undefined };

/**
 * Who is on the couch, and which device is whose. The first player also has the keyboard and the touch screen,
 * unless another has been given them. They have no device of their own until they fly or a pad is used.
 */
export interface Crew {
  /** By slot. */
  readonly seats: readonly (Seat | undefined)[];
  /** The slots that people have. Never empty. */
  readonly players: readonly number[];
  readonly changed: Signal;
  playerOf(device: Device): number | undefined;
  /** Gives a device to the first player, if they have none of their own yet. Returns whether it did. */
  settle(device: Device): boolean;
  /** Gives a pad to the lowest player whose pad has gone, if there is one. */
  reclaim(pad: Pad): number | undefined;
  /** Adds a player, in a bot's place if need be. Undefined when there are four already. */
  join(device: Device): number | undefined;
  /** Returns the bot's slot, if there was room. */
  addBot(): number | undefined;
  /** The last person cannot be removed. */
  remove(slot: number): void;
  /** Moves a player to a device. Whoever had it gets theirs. */
  move(player: number, device: Device): void;
  /** Moves the players onto these slots, in this order of preference, and puts stand-ins on the rest. */
  fitTo(slots: readonly number[]): void;
  /** Leaves one player, with no device of their own. */
  reset(): void;
}

/** The couch's crew. */
export const gameCrew: Service<Crew> = defineService('game.crew');

/** Whether a device is a pad. */
export function isPad(device: Device | undefined): device is Pad {
  return typeof device === 'object';
}

/** Whether a device is a pad that has been unplugged. */
export function isGone(device: Device | undefined): boolean {
  return isPad(device) && !device.connected;
}

/** Every roster slot. */
export const SLOTS: readonly number[] = Array.from({ length: MAX_PILOTS }, (_, slot) => slot);

/** A crew of one. */
export function createCrew(): Crew {
  const find = (test: (seat: Seat | undefined) => boolean): number | undefined =>
    SLOTS.find((slot) => test(crew.seats[slot]));

  function put(seats: Readonly<Record<number, Seat | undefined>>): void {
    crew.seats = SLOTS.map((slot) => (slot in seats ? seats[slot] : crew.seats[slot]));
    crew.players = SLOTS.filter((slot) => crew.seats[slot]?.kind === 'player');
    crew.changed.emit();
  }

  function seatAt(slot: number | undefined, device: Device): number | undefined {
    if (slot !== undefined) put({ [slot]: { kind: 'player', device } });
    return slot;
  }

  const crew: { -readonly [Key in keyof Crew]: Crew[Key] } = {
    seats: [],
    players: [],
    changed: createSignal(),
    playerOf(device) {
      const shared = device === 'keyboard' || device === 'touch';
      return find((seat) => seat?.device === device) ?? (shared ? crew.players[0] : undefined);
    },
    settle(device) {
      const [first] = crew.players;
      if (crew.seats[first]?.device !== undefined || (crew.playerOf(device) ?? first) !== first) return false;
      seatAt(first, device);
      return true;
    },
    reclaim: (pad) =>
      seatAt(
        find((seat) => isGone(seat?.device)),
        pad,
      ),
    join(device) {
      const ofKind = (kind: Seat['kind'] | undefined): number | undefined => find((seat) => seat?.kind === kind);
      return seatAt(ofKind('stand-in') ?? ofKind(undefined) ?? ofKind('bot'), device);
    },
    addBot() {
      const slot = find((seat) => !seat);
      if (slot !== undefined) put({ [slot]: { kind: 'bot' } });
      return slot;
    },
    remove(slot) {
      if (crew.players.some((player) => player !== slot)) put({ [slot]: undefined });
    },
    move(player, device) {
      const holder = crew.playerOf(device);
      const old = crew.seats[player]?.device ?? 'keyboard';
      const seats: Record<number, Seat> = { [player]: { kind: 'player', device } };
      if (holder !== undefined && holder !== player && (crew.seats[holder]?.device ?? 'keyboard') === device) {
        seats[holder] = { kind: 'player', device: old };
      }
      put(seats);
    },
    fitTo(slots) {
      const places = [...slots, ...SLOTS.filter((slot) => !slots.includes(slot))].slice(0, crew.players.length);
      const free = places.filter((slot) => !crew.players.includes(slot));
      const seats = SLOTS.map((slot): Seat | undefined => (slots.includes(slot) ? { kind: 'stand-in' } : undefined));
      for (const player of crew.players) {
        seats[places.includes(player) ? player : (free.shift() ?? player)] = crew.seats[player];
      }
      put(seats);
    },
    reset: () => put([{ kind: 'player' }, undefined, undefined, undefined]),
  };
  crew.reset();
  return crew;
}
