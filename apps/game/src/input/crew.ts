import { defineService, MAX_PILOTS, type Service } from '@fourship/core/sim';
import { computed, signal } from '@fourship/kit/sim';
import type { InputDevice } from '@fourship/kit/view';
import type { Devices } from './devices.ts';
import { reseat, type Flyer } from './reseat.ts';

/** A person or a bot. A stand-in keeps a ship warm for the next person to join, and first for the device that it `awaits`. */
export type Seat =
  | { readonly kind: 'player'; readonly device?: InputDevice; readonly awaits?: undefined }
  | { readonly kind: 'bot' | 'stand-in'; readonly device?: undefined; readonly awaits?: readonly string[] };

/**
 * Who is on the couch, and which device is whose. The first player also has the keyboard and the touch screen,
 * unless another has been given them. They have no device of their own until they fly or a pad is used.
 * It is kept in a signal, so a screen that asks it anything follows each change.
 */
export interface Crew {
  /** By slot. */
  readonly seats: readonly (Seat | undefined)[];
  /** The slots that people have. Never empty. */
  readonly players: readonly number[];
  /** Whether a second pilot has the arrow keys. */
  readonly split: boolean;
  playerOf(device: InputDevice): number | undefined;
  /** Whether this player's own device has been disconnected. */
  hasLostDevice(player: number): boolean;
  /** Gives a device, or the keyboard or touch screen in hand, to a first player who has none. Returns whether it did. */
  settle(device?: InputDevice): boolean;
  /** The players whose device has gone, and whose ship a free pad would take. One that `returns` is waited for while there is room. */
  stranded(joinable: boolean): number[];
  /** Gives a pad to a player whose device has gone: the one who had this pad, or else the lowest who is stranded. */
  reclaim(pad: InputDevice, joinable: boolean): number | undefined;
  /** Adds a player, in the `wanted` seat if nobody has it, or in a bot's place if need be. Undefined when there are four. */
  join(device: InputDevice, wanted?: number): number | undefined;
  /** Leaves a player with no device of their own. */
  unhand(player: number): void;
  /** Returns the bot's slot, if there was room. */
  addBot(): number | undefined;
  /** The last person cannot be removed. */
  remove(slot: number): void;
  /** Moves a player to a device. Whoever had it gets theirs. */
  move(player: number, device: InputDevice): void;
  /** Moves the players onto these slots, in this order of preference, and puts stand-ins on the rest. `leader` gets the first. */
  fitTo(slots: readonly number[], leader?: number): void;
  /** Moves the players to the ships that their devices flew, by slot, when a run was left. */
  reseat(flyers: readonly (Flyer | undefined)[]): void;
  /** Leaves one player, with no device of their own. */
  reset(): void;
}

/** The couch's crew. */
export const gameCrew: Service<Crew> = defineService('game.crew');

/** Every roster slot. */
export const SLOTS: readonly number[] = Array.from({ length: MAX_PILOTS }, (_, slot) => slot);

const ALONE: Crew['seats'] = SLOTS.map((slot) => (slot === 0 ? { kind: 'player' } : undefined));

/** Whether a device is the first player's until another is given it. */
function isShared({ kind }: InputDevice): boolean {
  return kind === 'keyboard' || kind === 'touch';
}

/** A crew of one. */
export function createCrew({ keyboard: { sides }, connected, recent }: Devices): Crew {
  const seats = signal(ALONE);
  const players = computed(() => SLOTS.filter((slot) => seats.value[slot]?.kind === 'player'));
  const deviceAt = (slot: number): InputDevice | undefined => seats.value[slot]?.device;
  const firstOf = (kind: Seat['kind'] | undefined): number | undefined =>
    SLOTS.find((slot) => seats.value[slot]?.kind === kind);

  function put(changes: Readonly<Record<number, Seat | undefined>>): void {
    seats.value = SLOTS.map((slot) => (slot in changes ? changes[slot] : seats.value[slot]));
  }

  function seatAt(slot: number | undefined, device: InputDevice): number | undefined {
    if (slot !== undefined) put({ [slot]: { kind: 'player', device } });
    return slot;
  }

  const crew: Crew = {
    get seats() {
      return seats.value;
    },
    get players() {
      return players.value;
    },
    get split() {
      return crew.playerOf(sides.arrows) !== undefined;
    },
    playerOf: (device) =>
      SLOTS.find((slot) => deviceAt(slot) === device) ?? (isShared(device) ? crew.players[0] : undefined),
    hasLostDevice(player) {
      const device = deviceAt(player);
      return device !== undefined && !connected.value.includes(device);
    },
    settle(device = recent.value.find(isShared) ?? sides.keyboard) {
      const [first] = crew.players;
      if (deviceAt(first) !== undefined || (crew.playerOf(device) ?? first) !== first) return false;
      seatAt(first, device);
      return true;
    },
    stranded(joinable) {
      const hasRoom = joinable && crew.players.length < MAX_PILOTS;
      return crew.players.filter((player) => crew.hasLostDevice(player) && !(hasRoom && deviceAt(player)?.returns));
    },
    reclaim(pad, joinable) {
      const owners = (pad.identities ?? []).flatMap((identity) =>
        crew.players.filter((player) => crew.hasLostDevice(player) && deviceAt(player)?.identities?.includes(identity)),
      );
      const awaited = SLOTS.find((slot) => pad.identities && crew.seats[slot]?.awaits?.[0] === pad.identities[0]);
      return seatAt(awaited ?? owners.at(0) ?? crew.stranded(joinable).at(0), pad);
    },
    join(device, wanted) {
      const own = SLOTS.find((slot) => slot === wanted && !crew.players.includes(slot));
      return seatAt(own ?? firstOf('stand-in') ?? firstOf(undefined) ?? firstOf('bot'), device);
    },
    unhand: (player) => put({ [player]: { kind: 'player' } }),
    addBot() {
      const slot = firstOf(undefined);
      if (slot !== undefined) put({ [slot]: { kind: 'bot' } });
      return slot;
    },
    remove(slot) {
      if (crew.players.some((player) => player !== slot)) put({ [slot]: undefined });
    },
    move(player, device) {
      const holder = crew.playerOf(device);
      const changes: Record<number, Seat> = { [player]: { kind: 'player', device } };
      if (holder !== undefined && holder !== player && (deviceAt(holder) ?? sides.keyboard) === device) {
        changes[holder] = { kind: 'player', device: deviceAt(player) ?? sides.keyboard };
      }
      put(changes);
    },
    fitTo(slots, leader) {
      const places = [...slots, ...SLOTS.filter((slot) => !slots.includes(slot))].slice(0, crew.players.length);
      const fitted = SLOTS.map((slot): Seat | undefined => (slots.includes(slot) ? { kind: 'stand-in' } : undefined));
      if (leader !== undefined) fitted[places.shift() ?? leader] = crew.seats[leader];
      const others = crew.players.filter((player) => player !== leader);
      const free = places.filter((slot) => !others.includes(slot));
      for (const player of others)
        fitted[places.includes(player) ? player : (free.shift() ?? player)] = crew.seats[player];
      seats.value = fitted;
    },
    reseat(flyers) {
      const inHand = recent.value.find(isShared) ?? sides.keyboard;
      seats.value = reseat(flyers, {
        players: crew.players.map((slot) => ({ slot, device: deviceAt(slot) })),
        inHand,
        sides: Object.values(sides),
      });
    },
    reset: () => void (seats.value = ALONE),
  };
  return crew;
}
