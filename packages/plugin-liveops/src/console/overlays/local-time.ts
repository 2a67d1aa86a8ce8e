import { FourshipError } from '@fourship/core/sim';

const MINUTE_MS = 60_000;
/** How far clocks are put back, somewhere. */
const CLOCK_STEPS_MS = [30, 60, 120].map((minutes) => minutes * MINUTE_MS);

/** The browser's zone, such as `Europe/Berlin`. */
export function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A time as a `datetime-local` field holds it. */
export function toWallClock(time: string | number): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 19).replace(/:00$/, '');
}

/** The ISO times at which the local clock reads `wall`: two of them in the hour that is repeated. A skipped time is refused. */
export function instantsOf(wall: string): string[] {
  const first = new Date(wall).getTime();
  if (Number.isNaN(first)) throw new FourshipError('That is not a date and time.', { code: 'not-a-time' });
  const wanted = wall.replace(/(?<=T\d\d:\d\d):00$/, '');
  const instants = [first, ...CLOCK_STEPS_MS.map((step) => first + step)].filter(
    (time) => toWallClock(time) === wanted,
  );
  if (instants.length > 0) return instants.map((time) => new Date(time).toISOString());
  const [day, clock] = wanted.split('T');
  const detail = `There is no ${clock} on ${day} in ${localZone()}, because the clocks go forward. Choose a time before or after.`;
  throw new FourshipError(detail, { code: 'skipped-time' });
}

/** A time for a person, with the zone's offset or short name on that day. */
export function describeTime(time: string): string {
  const date = new Date(time);
  return date.toLocaleString(undefined, {
    weekday: 'short',
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    second: date.getSeconds() === 0 ? undefined : '2-digit',
    timeZoneName: 'short',
  });
}
