import { afterEach, expect, test, vi } from 'vitest';
import { describeTime, instantsOf, toWallClock } from './local-time.ts';

afterEach(() => void vi.unstubAllEnvs());

test.each([
  ['Europe/Berlin', '2027-01-08T18:00', ['2027-01-08T17:00:00.000Z']],
  ['Europe/Berlin', '2027-07-09T18:00', ['2027-07-09T16:00:00.000Z']],
  ['Asia/Kolkata', '2027-07-09T00:00:30', ['2027-07-08T18:30:30.000Z']],
  ['Europe/Berlin', '2027-10-31T02:30', ['2027-10-31T00:30:00.000Z', '2027-10-31T01:30:00.000Z']],
  ['Australia/Lord_Howe', '2027-04-04T01:45', ['2027-04-03T14:45:00.000Z', '2027-04-03T15:15:00.000Z']],
])('in %s, the clock reads %s at %j', (zone, wall, instants) => {
  vi.stubEnv('TZ', zone);
  expect(instantsOf(wall)).toEqual(instants);
  expect(instants.map(toWallClock)).toEqual(instants.map(() => wall));
  expect(new Set(instants.map(describeTime)).size).toBe(instants.length);
});

test('a time that the clocks skip is refused, and not moved', () => {
  vi.stubEnv('TZ', 'America/New_York');
  expect(() => instantsOf('2027-03-14T02:30')).toThrow('There is no 02:30 on 2027-03-14 in America/New_York');
});
