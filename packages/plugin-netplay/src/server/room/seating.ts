import { MAX_PILOTS } from '@fourship/core/sim';
import type { Party, PartyMember } from '../../protocol/party.ts';
import { Refused } from '../../protocol/refusals.ts';

/** A member of a party, with the roster slot that they fly. */
export interface SeatedPilot extends PartyMember {
  readonly slot: number;
}

/** One screen's place in a room. It outlives its connections. A spectator's has no pilots. */
export interface Seat {
  /** Counts up from 1. */
  readonly id: number;
  /** The token itself is never kept. */
  tokenHash: string;
  /** Of the secret that its browser's tabs share, if it gave one. */
  browserHash?: string;
  /** Where it was last asked for from, so that an operator can bar that. Players never see it. */
  address?: string;
  pilots: readonly SeatedPilot[];
  ready: boolean;
  /** Whether it has ever had a connection. */
  arrived: boolean;
  awayTicks: number;
  /** Its players left mid-run with a damaged ship. That stays parked for a while, unless somebody needs the slot. */
  left: boolean;
}

/** What is known of a screen that the host has removed. */
export type Removal = Readonly<Pick<Seat, 'tokenHash' | 'browserHash' | 'address'>>;

/** Who has which of a room's slots. It is plain data, and goes into each checkpoint. */
export interface Seating {
  /** Those with pilots are in the order in which they got them. */
  seats: Seat[];
  lastSeat: number;
  /** By slot: whether a bot flies it while no person does. */
  readonly bots: boolean[];
  locked?: boolean;
  removals?: Removal[];
}

/** A room that nobody has joined yet. */
export function emptySeating(): Seating {
  return { seats: [], lastSeat: 0, bots: Array.from({ length: MAX_PILOTS }, () => false) };
}

/** Tells one member of one seat from everybody else who has flown the same slot. */
export function keyOf({ id }: Pick<Seat, 'id'>, member: number): string {
  return `${id}/${member}`;
}

/** Whether a seat only watches. */
export function isSpectator({ pilots }: Seat): boolean {
  return pilots.length === 0;
}

/** The `browserHash` of each seat whose pilots have been in the run. */
export function crewKeysOf({ seats }: Seating): string[] {
  return seats.filter((seat) => seat.arrived && !isSpectator(seat)).flatMap(({ browserHash }) => browserHash ?? []);
}

/** Whether a seat is being held for players who are away. */
type IsAway = (seat: Seat) => boolean;

/** The seat that has this slot, if any. */
function seatAt({ seats }: Seating, slot: number): Seat | undefined {
  return seats.find(({ pilots }) => pilots.some((pilot) => pilot.slot === slot));
}

/** Frees this slot, if all that it holds is the ship of somebody who has left. */
export function clearSlot(seating: Seating, slot: number): void {
  const holder = seatAt(seating, slot);
  if (holder?.left) seating.seats = seating.seats.filter((seat) => seat !== holder);
}

/** Finds slots for a party, keeping those in `kept`. Empty ones go first, then those that were left, then bots'. */
function placeParty(seating: Seating, party: Party, isAway: IsAway, kept: readonly SeatedPilot[] = []): SeatedPilot[] {
  const isFree = (slot: number): boolean =>
    !kept.some((pilot) => pilot.slot === slot) && (seatAt(seating, slot)?.left ?? true);
  const free = seating.bots.map((_, slot) => slot).filter(isFree);
  const rank = (slot: number): number => (seatAt(seating, slot) ? 1 : seating.bots[slot] ? 2 : 0);
  free.sort((a, b) => rank(a) - rank(b));
  const slots = [...kept.map(({ slot }) => slot), ...free];
  if (slots.length < party.length) {
    const held = seating.seats.filter(isAway).flatMap(({ pilots }) => pilots).length;
    throw new Refused('full', { most: MAX_PILOTS, wanted: party.length, space: slots.length, held });
  }
  return party.map((member, index) => ({ ...member, slot: slots[index] }));
}

/** Gives a party a new seat, or refuses all of it. */
export function addSeat(seating: Seating, tokenHash: string, party: Party, isAway: IsAway): Seat {
  const pilots = placeParty(seating, party, isAway);
  for (const { slot } of pilots) clearSlot(seating, slot);
  const seat = { id: ++seating.lastSeat, tokenHash, pilots, ready: false, arrived: false, awayTicks: 0, left: false };
  seating.seats.push(seat);
  return seat;
}

/** Changes who has a seat, or refuses all of them. Those who were there keep their slots. */
export function reseat(seating: Seating, seat: Seat, party: Party, isAway: IsAway): void {
  const pilots = placeParty(seating, party, isAway, seat.pilots);
  seat.left = false;
  for (const { slot } of pilots) clearSlot(seating, slot);
  // However long a spectator has watched, they are the newest player, and so the last in line to be the host.
  if (isSpectator(seat)) seating.seats = [...seating.seats.filter((other) => other !== seat), seat];
  seat.pilots = pilots;
}
