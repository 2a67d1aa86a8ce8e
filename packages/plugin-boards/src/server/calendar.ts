import { hashText, type SimPlugin } from '@fourship/core/sim';
import { dailySeed, roomModesOf } from '@fourship/kit/sim';
import type { Board } from '../shared/documents.ts';
import { BOARD_SCENARIO } from '../shared/kinds.ts';

/** A sector that boards may be flown in, with the switches that it needs. */
export type Sector = NonNullable<Board['sector']> & { readonly switches: readonly string[] };

/** A board that should be open. */
export interface Plan {
  /** What names it while it is current: `daily`, `weekly`, or an all-time board's own id. */
  readonly alias: string;
  readonly board: Board;
  readonly seed: number;
}

const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

const iso = (time: number): string => new Date(time).toISOString();
const dayOf = (time: number): string => iso(time).slice(0, 10);

/** This build's sectors, with the default one first. */
export function sectorsOf(sim: readonly SimPlugin[]): Sector[] {
  const { options = [] } = roomModesOf(sim).find(({ scenario }) => scenario === BOARD_SCENARIO) ?? {};
  const { choices = [] } = options.find(({ id }) => id === 'sector') ?? {};
  return choices.map(({ value, label, switches = [] }) => ({ id: `${value}`, name: label, switches }));
}

/** The id of a sector's all-time board. */
export function allTimeId(sector: string = 'open'): string {
  return `sector-${sector}`;
}

/** The boards of this moment. Days begin at midnight in UTC, and weeks on Monday, each in the next sector. */
export function plansAt(now: number, sectors: readonly Sector[]): Plan[] {
  const places = sectors.length > 0 ? sectors.map(({ id, name }) => ({ id, name })) : [null];
  const week = Math.floor((now - FIRST_MONDAY) / WEEK_MS);
  const [midnight, monday] = [now - (now % DAY_MS), FIRST_MONDAY + week * WEEK_MS];
  const timed = (kind: 'daily' | 'weekly', from: number, length: number, sector: Board['sector']): Board => ({
    id: `${kind}-${dayOf(from)}`,
    kind,
    sector,
    opensAt: iso(from),
    closesAt: iso(from + length),
  });
  const weekly = timed('weekly', monday, WEEK_MS, places[week % places.length]);
  return [
    { alias: 'daily', board: timed('daily', midnight, DAY_MS, places[0]), seed: dailySeed(dayOf(now)) },
    { alias: 'weekly', board: weekly, seed: hashText(weekly.id) },
    ...places.map((sector): Plan => {
      const id = allTimeId(sector?.id);
      return {
        alias: id,
        board: { id, kind: 'all-time', sector, opensAt: iso(now), closesAt: null },
        seed: hashText(id),
      };
    }),
  ];
}
