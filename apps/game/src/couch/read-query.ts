import { MAX_PILOTS } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';

/** What the page's address asks of a couch run. */
export interface CouchQuery {
  readonly seed: number | undefined;
  readonly bots: number;
  /** A bot flies P1 too. */
  readonly autopilot: boolean;
}

function wholeNumber(query: URLSearchParams, name: string, max: number): number | undefined {
  const text = query.get(name)?.trim();
  if (!text) return undefined;
  const value = Number(text);
  if (Number.isInteger(value) && value >= 0 && value <= max) return value;
  throw refusal('bad-address', '"{name}" in the address must be a whole number from 0 to {max}, not "{text}".', {
    name,
    max: `${max}`,
    text,
  });
}

/** Reads `seed`, `bots` and `autopilot`. */
export function readQuery(query: URLSearchParams = new URLSearchParams()): CouchQuery {
  return {
    seed: wholeNumber(query, 'seed', 2 ** 32 - 1),
    bots: wholeNumber(query, 'bots', MAX_PILOTS - 1) ?? 0,
    autopilot: query.has('autopilot') && !/^(0|false|off|no)$/i.test(query.get('autopilot') ?? ''),
  };
}
