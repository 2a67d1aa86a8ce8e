import { summarise, type Run } from '@fourship/core/sim';
import type { PilotReport } from '../../shared/run-report.ts';

/** The `pilots` of a report, as the first release gave them. A game without hulls or weapons leaves those empty. */
export function describePilots(run: Run): PilotReport[] {
  return summarise(run).pilots.map(({ hull, level, weapons }) => ({
    hull,
    level,
    weapons: weapons.map(({ id, level }) => ({ id, level })),
  }));
}
