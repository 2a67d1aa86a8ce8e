import { createRandom, type Random } from '@fourship/core/sim';
import Libsql from 'libsql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ERROR_LIMITS } from '../../packages/plugin-liveops/src/shared/error-report.ts';
import { RETENTION, type RunReport } from '../../packages/plugin-liveops/src/shared/run-report.ts';
import { DAY_MS, VISIT_DAYS } from '../../packages/plugin-liveops/src/shared/visit.ts';
import { ROOT } from '../../tools/paths.ts';

/** Some years of publishing. */
const REVISIONS = 2000;

/** An overlay for half of the players, which every revision has. */
export const EXPERIMENT = { name: 'trial', values: { 'Cards.XP_GAIN': 2 }, share: 0.5, note: '' };

const FIGURES = ['score', 'kills', 'level', 'damage', 'revives', 'gems'];
const sample = (path: string): string => readFileSync(join(ROOT, 'packages', path), 'utf8');
const daysAgo = (days: number): string => new Date(Date.now() - days * DAY_MS).toISOString();

/** A four-pilot run with full builds: as large as the game's reports get. */
function reportOf(random: Random, revision: number): RunReport {
  const some = (kind: string, count: number): string[] =>
    Array.from({ length: count }, () => `${kind}-${random.below(30)}`);
  const pilots = some('hull', 4).map((hull) => ({
    hull,
    level: 1 + random.below(60),
    weapons: some('weapon', 6).map((id) => ({ id, level: 1 + random.below(8) })),
  }));
  const weapon = pilots.flatMap(({ weapons }) => weapons.map(({ id }) => id));
  return {
    mode: 'mission',
    pilots,
    ticks: random.below(72_000),
    outcome: random.below(2) ? 'won' : 'lost',
    revision,
    sides: { [EXPERIMENT.name]: random.below(2) ? 'on' : 'off' },
    picks: { weapon, hull: pilots.map(({ hull }) => hull), sector: some('sector', 1), relic: some('relic', 4) },
    figures: Object.fromEntries(FIGURES.map((id) => [id, random.below(100_000)])),
    stage: some('boss', 1)[0],
  };
}

/** Fills the tables that a stopped server's SQLite file has: liveops' to their limits, and 20,000 board rows and links. */
export function fillStore(data: string, values: Record<string, number>): void {
  const random = createRandom(1, 'reports');
  const file = new Libsql(join(data, 'fourship.sqlite'));
  const isRelease = file.prepare("select 1 from sqlite_master where name = 'liveops_errors'").all().length === 0;

  function insert(table: string, count: number, rowAt: (index: number) => Record<string, string | number>): void {
    const columns = Object.keys(rowAt(0));
    const statement = file.prepare(
      `insert into ${table} (${columns.join()}) values (${columns.map(() => '?').join()})`,
    );
    for (let index = 0; index < count; index++) statement.run(Object.values(rowAt(index)));
  }

  file.exec('begin');
  insert('liveops_revisions', REVISIONS, (index) => ({
    revision: index + 1,
    overrides: JSON.stringify(values),
    note: `Change ${index + 1}`,
    at: daysAgo(1),
    ...(!isRelease && { overlays: JSON.stringify([EXPERIMENT]) }),
  }));
  insert('liveops_runs', RETENTION.runs, (index) => ({
    report: JSON.stringify(reportOf(random, REVISIONS - random.below(10))),
    at: daysAgo(80 * (1 - index / RETENTION.runs)),
  }));
  if (!isRelease) {
    const place = { file: 'packages/plugin-survival/src/sim/step.ts', line: 1, column: 1, code: 'x'.repeat(160) };
    insert('liveops_errors', ERROR_LIMITS.kept, (index) => ({
      id: index.toString(16),
      build: '0123456789abcdef',
      report: JSON.stringify({ message: 'x'.repeat(300), stack: Array<object>(12).fill(place) }),
      count: 1,
      first_at: daysAgo(2),
      last_at: daysAgo(index / 1000),
    }));
    insert('liveops_visits', VISIT_DAYS * 4, (index) => ({
      day: daysAgo(Math.floor(index / 4)).slice(0, 10),
      cohort: ['new', 'day-1', 'day-7', 'other'][index % 4],
      players: 100,
    }));
    const facts = sample('plugin-boards/samples/flight-v1.json');
    insert('boards_rows', RETENTION.runs, (index) => ({
      ...{ id: `row-${index}`, board: 'sector-open', pilots: 1, hidden: 0, minus_score: -random.below(100_000) },
      ...{ entered_at: daysAgo(index / 1000), owner: `owner-${index}`, name: 'Pilot', name_key: 'pilot' },
      ...{ flight_mark: `${index}`, bytes: 1000, facts },
    }));
    const about = sample('plugin-share/samples/link-v1.json');
    insert('share_links', RETENTION.runs, (index) => ({
      ...{ id: `link-${index}`, owner: `owner-${index}`, digest: `${index}`, about, bytes: 16_384 },
      ...{ made_at: Date.now() - (RETENTION.runs - index) * 1000, opened_at: Date.now() },
    }));
  }
  file.exec('commit');
  file.exec('pragma wal_checkpoint(truncate)');
  file.close();
}
