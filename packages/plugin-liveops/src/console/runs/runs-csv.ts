import { MAX_PILOTS, TICKS_PER_SECOND } from '@fourship/core/sim';
import type { Revision } from '../../shared/overrides.ts';
import type { PilotReport, StoredRun } from '../../shared/run-report.ts';
import { toCsv, type Field } from '../parts/csv.ts';

const PLACES = Array.from({ length: MAX_PILOTS }, (_, place) => place);

/** A pilot's weapons with their levels, as `id:level id:level`. */
export function listWeapons({ weapons }: PilotReport): string {
  return weapons.map(({ id, level }) => `${id}:${level}`).join(' ');
}

/** One row for each run, with its revision's note and three columns for each pilot. */
export function runsCsv(runs: readonly StoredRun[], history: readonly Revision[]): string {
  const notes = new Map(history.map(({ revision, note }) => [revision, note]));
  const pilotColumns = PLACES.flatMap((place) => ['hull', 'level', 'weapons'].map((name) => `p${place + 1}_${name}`));
  const pilotCells = (pilot?: PilotReport): Field[] =>
    pilot ? [pilot.hull, pilot.level, listWeapons(pilot)] : ['', '', ''];
  return toCsv([
    ['at', 'mode', 'outcome', 'seconds', 'pilots', 'revision', 'revision_note', ...pilotColumns],
    ...runs.map(({ at, mode, outcome, ticks, pilotCount, revision, pilots }) => [
      ...[at, mode, outcome, Number((ticks / TICKS_PER_SECOND).toFixed(2)), pilotCount],
      ...[revision, notes.get(revision) ?? '', ...PLACES.flatMap((place) => pilotCells(pilots.at(place)))],
    ]),
  ]);
}
