import type { Career } from './career.ts';

/** Where a run that names no sector is flown. */
export const HOME_SECTOR = 'open';

/** A hull's best win in a sector. */
export interface Win {
  readonly sector: string;
  readonly hull: string;
  readonly heat: number;
}

/** The key of a win in a career's `heats`. */
export const winKey = (sector: string, hull: string): string => `${sector}/${hull}`;

/** Each hull's best win in each sector. */
export function winsOf({ heats }: Career): Win[] {
  return Object.entries(heats).map(([key, heat = 0]) => {
    const [sector, ...hull] = key.split('/');
    return { sector, hull: hull.join('/'), heat };
  });
}

/** The highest heat that is open in a sector: one more than any hull has won there, or 0 before a win. */
export function topHeatIn(career: Career, sector: string): number {
  return Math.max(0, ...winsOf(career).flatMap((win) => (win.sector === sector ? win.heat + 1 : [])));
}
