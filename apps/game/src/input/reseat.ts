import type { InputDevice } from '@fourship/kit/view';
import type { Seat } from './crew.ts';

/** Who flew a ship: a bot, or a person with a device that was known by these. */
export type Flyer = 'bot' | readonly string[];

/** What a device is known by after a reload, surest first. */
export function knownBy(device: InputDevice): string[] {
  return [...(device.identities ?? []), device.kind];
}

/** What there is to seat. */
interface Gathering {
  /** Where each player sits now, and their own device. The first may have none. */
  readonly players: readonly { readonly slot: number; readonly device?: InputDevice }[];
  /** The keyboard or touch screen that such a player has in hand. */
  readonly inHand: InputDevice;
  /** The keyboard's sides, which need no press to be found. */
  readonly sides: readonly InputDevice[];
}

/**
 * Seats the players in a run that goes on: each where their device was, the rest in people's ships, then beside them,
 * then in bots'. A ship that nobody takes has a stand-in, who waits for its device.
 */
export function reseat(
  flyers: readonly (Flyer | undefined)[],
  { players, inHand, sides }: Gathering,
): (Seat | undefined)[] {
  const seats = flyers.map((flyer): Seat | undefined =>
    flyer === 'bot' ? { kind: 'bot' } : flyer && { kind: 'stand-in', awaits: flyer },
  );
  const awaits = (slot: number, identity?: string): boolean =>
    identity !== undefined && seats[slot]?.awaits?.includes(identity) === true;
  const awaiting = (identity?: string): number => seats.findIndex((_, slot) => awaits(slot, identity));
  // Surest first, so that a pad of the same make does not take the ship of one that is known for certain.
  const guesses: ((device: InputDevice, slot: number) => number)[] = [
    ({ identities }) => awaiting(identities?.at(0)),
    ({ identities }) => awaiting(identities?.at(1)),
    ({ kind }, slot) => (awaits(slot, kind) ? slot : -1),
    ({ kind }) => awaiting(kind),
  ];
  let standing = players;
  for (const guess of guesses) {
    standing = standing.filter(({ slot: now, device = inHand }) => {
      const slot = guess(device, now);
      if (slot >= 0) seats[slot] = { kind: 'player', device };
      return slot < 0;
    });
  }
  for (const { device } of standing) {
    const places = ['stand-in', undefined, 'bot'].map((kind) => seats.findIndex((seat) => seat?.kind === kind));
    seats[places.find((slot) => slot >= 0) ?? 0] = { kind: 'player', device };
  }
  for (const device of sides) {
    const slot = awaiting(device.kind);
    if (slot >= 0 && !seats.some((seat) => seat?.device === device)) seats[slot] = { kind: 'player', device };
  }
  return seats;
}
