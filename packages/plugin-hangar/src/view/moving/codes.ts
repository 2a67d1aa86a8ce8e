import type { Profile } from '../../contract/index.ts';
import { NEW_PROFILE } from '../../shared/profile.ts';
import { linkTo } from './link.ts';

/** A QR code can hold 2,331 characters, but one that full is too fine for a camera to read off a screen. */
const MOST_CHARACTERS = 1500;
const MOST_CODES = 6;

/** The links for a profile's QR codes. Those that are not `whole` leave out its extras. */
export interface Codes {
  readonly links: readonly string[];
  readonly whole: boolean;
}

/** One of `count` shares of some JSON, which a merge puts together again. */
function shareOf(value: unknown, index: number, count: number): unknown {
  const isIn = (at: number, length: number): boolean => Math.floor((at * count) / length) === index;
  if (Array.isArray(value)) return value.filter((_, at) => isIn(at, value.length));
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).filter(
    ([, inner], at, all) => typeof inner === 'object' || isIn(at, all.length),
  );
  return Object.fromEntries(fields.map(([key, inner]) => [key, shareOf(inner, index, count)]));
}

/** Credits and purchases stay together in the first piece, since a merge balances one against the other. */
function piecesOf(profile: Profile, count: number): Profile[] {
  if (count === 1) return [{ ...profile, extras: {} }];
  const shares = Array.from({ length: count - 1 }, (_, index) => shareOf(profile.parts, index, count - 1));
  return [
    { ...profile, parts: {}, extras: {} },
    ...shares.map((parts) => ({ ...NEW_PROFILE, parts: parts as Profile['parts'] })),
  ];
}

/** As few codes as hold all that a profile has unlocked, to scan in any order. Undefined if it would take too many. */
export function codesFor(address: string, profile: Profile): Codes | undefined {
  const fits = (link: string): boolean => link.length <= MOST_CHARACTERS;
  const whole = linkTo(address, profile);
  if (fits(whole)) return { links: [whole], whole: true };
  for (let count = 1; count <= MOST_CODES; count++) {
    const links = piecesOf(profile, count).map(
      (piece, at) => `${linkTo(address, piece)}${count > 1 ? `~${at + 1}of${count}` : ''}`,
    );
    if (links.every(fits)) return { links, whole: false };
  }
  return undefined;
}

/** Which piece of a profile a link holds, if it holds only one. */
export function pieceIn(link: string): { part: number; parts: number } | undefined {
  const [, part, parts] = /~(\d)of(\d)/.exec(link) ?? [];
  return part ? { part: Number(part), parts: Number(parts) } : undefined;
}
