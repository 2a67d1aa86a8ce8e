import { FourshipError, ticksIn, type TickContext } from '@fourship/core/sim';
import { schedules, waves, type Rules, type ScheduleRow, type WaveRow } from '../../contract/index.ts';
import { readRows, type Catalogue } from '../catalogue.ts';

/** A wave row with its enemy looked up and its times in ticks. */
export interface Wave {
  readonly row: WaveRow;
  readonly kind: number;
  readonly from: number;
  readonly every: number;
  readonly weight: number;
}

/** The waves of one run. */
export interface WavePlan {
  readonly schedule: ScheduleRow | undefined;
  /** Those that are mixed into the crowd. */
  readonly streams: readonly Wave[];
  readonly formations: readonly Wave[];
}

const USUAL_SCHEDULES = ['mission', 'endless'];

/** The ids of the schedules that a wave is in. */
export function schedulesOf(row: WaveRow): readonly string[] {
  return row.schedules ?? USUAL_SCHEDULES;
}

/** A schedule's waves in a sector: its own, or failing those the ones that name no sector. */
export function wavesIn(rows: readonly WaveRow[], schedule: string, sector?: string): WaveRow[] {
  const scheduled = rows.filter((row) => schedulesOf(row).includes(schedule));
  const own = scheduled.filter((row) => row.sector === sector);
  return own.length > 0 ? own : scheduled.filter((row) => row.sector === undefined);
}

/** Every spawn looks through them all. */
const MOST_WAVES = 1024;

export function createWavePlan(context: TickContext, rules: Rules, catalogue: Catalogue, sector?: string): WavePlan {
  const schedule = context.content(schedules).find(({ id }) => id === rules.schedule);
  if (!schedule && rules.schedule !== 'none') {
    throw new FourshipError(`There is no schedule "${rules.schedule}" in this run.`);
  }
  // With no schedule there may still be a held count, which takes the mix of an endless run.
  const wanted = schedule?.id ?? 'endless';
  const all = wavesIn(readRows(context, waves, MOST_WAVES), wanted, sector).map((row) => ({
    row,
    kind: catalogue.enemies.indexOf(row.enemy, `the wave "${row.id}"`),
    from: ticksIn(row.from),
    every: ticksIn(row.every ?? 0),
    weight: row.weight ?? 0,
  }));
  return {
    schedule,
    streams: all.filter(({ weight }) => weight > 0),
    formations: all.filter(({ row }) => row.formation),
  };
}
