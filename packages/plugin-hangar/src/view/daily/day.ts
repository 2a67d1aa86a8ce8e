/** The scenario of a daily run. */
export const DAILY_SCENARIO = 'mission';

/** The date in UTC, so that a day starts at the same moment for everybody. */
export function dayAt(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}
