import { dailySeed } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { plansAt } from './calendar.ts';

const SECTORS = ['open', 'belt', 'star'].map((id) => ({ id, name: id, switches: [] }));
const at = (time: string, sectors = SECTORS) => plansAt(Date.parse(time), sectors);

test("the daily board has the daily run's seed, and changes at midnight in UTC", () => {
  expect(at('2026-03-15T08:59+09:00')[0]).toMatchObject({
    seed: dailySeed('2026-03-14'),
    board: { id: 'daily-2026-03-14', sector: { id: 'open' }, closesAt: '2026-03-15T00:00:00.000Z' },
  });
  expect(at('2026-03-15T00:00Z')[0].board.id).toBe('daily-2026-03-15');
});

test('a week begins on Monday, even across a new year, and each is in the next sector', () => {
  const weeks = ['2026-12-28T00:00Z', '2027-01-03T23:59Z', '2027-01-04T00:00Z', '2027-01-11T00:00Z'].map(
    (time) => at(time)[1],
  );
  expect(weeks.map(({ board }) => board.id.slice(7))).toEqual(['2026-12-28', '2026-12-28', '2027-01-04', '2027-01-11']);
  expect(new Set(weeks.map(({ board }) => board.sector?.id)).size).toBe(3);
  expect(new Set(weeks.map(({ seed }) => seed)).size).toBe(3);
});

test('each sector has an all-time board, and a build without sectors has one', () => {
  const ids = (plans: ReturnType<typeof at>) => plans.slice(2).map(({ board }) => board.id);
  expect(ids(at('2026-03-14T12:00Z'))).toEqual(['sector-open', 'sector-belt', 'sector-star']);
  expect(ids(at('2026-03-14T12:00Z', []))).toEqual(['sector-open']);
});
