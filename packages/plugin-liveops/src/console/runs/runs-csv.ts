import { MAX_PILOTS, TICKS_PER_SECOND } from '@fourship/core/sim';
import type { Revision } from '../../shared/history.ts';
import type { PilotReport, StoredRun } from '../../shared/run-report.ts';
import { toCsv, type Field } from '../parts/csv.ts';

/** Anybody may send a report, with any names in it. */
const MOST_OWN_COLUMNS = 32;
const PLACES = Array.from({ length: MAX_PILOTS }, (_, place) => place);

/** A pilot's weapons with their levels, as `id:level id:level`. */
function listWeapons({ weapons }: PilotReport): string {
  return weapons.map(({ id, level }) => `${id}:${level}`).join(' ');
}

/** A run's sides, as `overlay:on overlay:off`. */
export function listSides({ sides = {} }: StoredRun): string {
  return Object.entries(sides)
    .map((side) => side.join(':'))
    .join(' ');
}

/** One row for each run: its revision's note, three columns for each pilot, and one for each pick and figure. */
export function runsCsv(runs: readonly StoredRun[], history: readonly Revision[]): string {
  const notes = new Map(history.map(({ revision, note }) => [revision, note]));
  const namesIn = (field: 'picks' | 'figures'): string[] =>
    [...new Set(runs.flatMap((run) => Object.keys(run[field] ?? {})))].slice(0, MOST_OWN_COLUMNS);
  const [picks, figures] = [namesIn('picks'), namesIn('figures')];
  const pilotColumns = PLACES.flatMap((place) => ['hull', 'level', 'weapons'].map((name) => `p${place + 1}_${name}`));
  const pilotCells = (pilot?: PilotReport): Field[] =>
    pilot ? [pilot.hull, pilot.level, listWeapons(pilot)] : ['', '', ''];
  const own = <T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined =>
    record && Object.hasOwn(record, key) ? record[key] : undefined;
  return toCsv([
    [
      ...['at', 'mode', 'outcome', 'seconds', 'pilots', 'revision', 'revision_note', ...pilotColumns],
      ...['flown_by', 'sides', 'stage', ...picks.map((kind) => `picked_${kind}`), ...figures],
    ],
    ...runs.map((run) => [
      ...[run.at, run.mode, run.outcome, Number((run.ticks / TICKS_PER_SECOND).toFixed(2)), run.pilotCount],
      ...[run.revision, notes.get(run.revision) ?? '', ...PLACES.flatMap((place) => pilotCells(run.pilots.at(place)))],
      ...[run.bots ? 'bots' : 'people', listSides(run), run.stage ?? ''],
      ...picks.map((kind) => own(run.picks, kind)?.join(' ') ?? ''),
      ...figures.map((id) => own(run.figures, id) ?? ''),
    ]),
  ]);
}
