import type { Party } from '../../protocol/party.ts';
import { Refused } from '../../protocol/refusals.ts';
import type { Attendance } from './attendance.ts';
import { isSpectator, type Removal, type Seat } from './seating.ts';

/** A room remembers this many removals, and then forgets the oldest. */
const MAX_REMOVALS = 64;

/** Somebody who asks for a seat. Their secrets are known only by their hashes. */
export interface Applicant {
  readonly party: Party;
  readonly tokenHash: string;
  /** They had the token already. Otherwise it is new, for whichever seat they get. */
  readonly returning: boolean;
  readonly browserHash?: string;
  readonly address?: string;
}

function isOf(removal: Removal, applicant: Applicant): boolean {
  const marks = ['tokenHash', 'browserHash', 'address'] as const;
  return marks.some((mark) => removal[mark] !== undefined && removal[mark] === applicant[mark]);
}

/** A tab that is still open keeps its seat, so a second tab is a second player. */
function seatOfClosedTab({ seating, connections }: Attendance, { browserHash, party }: Applicant): Seat | undefined {
  if (browserHash === undefined || party.length === 0) return undefined;
  return seating.seats.find(
    (seat) => seat.browserHash === browserHash && seat.arrived && !isSpectator(seat) && !connections.has(seat),
  );
}

/** Gives somebody the seat that they had, or a new one if the host lets them in. Returns its number. Throws `Refused`. */
export function seatApplicant(attendance: Attendance, applicant: Applicant): number {
  const { seating } = attendance;
  const { party, tokenHash, returning, browserHash, address } = applicant;
  const held = returning ? attendance.seatWith(tokenHash) : seatOfClosedTab(attendance, applicant);
  if (!held) {
    if (seating.removals?.some((removal) => isOf(removal, applicant))) throw new Refused('removed');
    if (returning) throw new Refused('seat-lost');
    if (seating.locked) throw new Refused('locked');
  }
  const id = held ? attendance.readmit(held.tokenHash, party) : attendance.admit(tokenHash, party);
  const seat = seating.seats.find((candidate) => candidate.id === id);
  if (seat) Object.assign(seat, { tokenHash, address, browserHash: browserHash ?? seat.browserHash });
  return id;
}

/** Frees a seat and keeps its screen out. Its address is kept out too, unless somebody who stays is at the same one. */
export function keepOut(attendance: Attendance, seat: Seat): void {
  const { seating } = attendance;
  const { tokenHash, browserHash, address } = seat;
  attendance.free(seat, 'removed');
  const isShared = seating.seats.some((other) => other.address === address);
  const removal = { tokenHash, browserHash, address: isShared ? undefined : address };
  seating.removals = [...(seating.removals ?? []), removal].slice(-MAX_REMOVALS);
}
