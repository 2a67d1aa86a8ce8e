import type { Curve, ReadContent, Timeline } from '@fourship/kit/console';
import {
  enemyKinds,
  scenarioRules,
  schedules,
  waves,
  type ScheduleRow,
  type WaveRow,
  type WeaponRow,
} from '../contract/index.ts';
import { LEAST_COOLDOWN, statsAtLevel, topLevel } from '../sim/pilots/outfit.ts';
import { valueAt } from '../sim/waves/pressure.ts';
import { schedulesOf, wavesIn } from '../sim/waves/wave-plan.ts';

/** How much of a run with no end is shown, and how far past the end of any other. */
const OPEN_ENDED_SECONDS = 1200;
const OVERTIME = 1.1;
/** More marks than this would only run together. */
const MOST_MOMENTS = 200;

/** A weapon by level, before passives and tunables. Damage a second is of one hit by each shot of every volley. */
export function plotWeapon(row: WeaponRow): Curve[] {
  const levels = Array.from({ length: topLevel(row) }, (_, at) => ({ level: at + 1, ...statsAtLevel(row, at + 1) }));
  return [
    {
      title: 'Damage by level',
      x: 'level',
      y: 'damage of one hit (hp)',
      points: levels.map(({ level, damage }) => [level, damage]),
    },
    {
      title: 'Damage a second by level',
      x: 'level',
      y: 'damage × count ÷ cooldown',
      points: levels.map(({ level, damage, count, cooldown }) => [
        level,
        (damage * Math.max(1, count)) / Math.max(LEAST_COOLDOWN, cooldown),
      ]),
    },
  ];
}

function secondsShown(schedule: string, content: ReadContent): number {
  const seconds = content(scenarioRules).find((rules) => rules.schedule === schedule)?.seconds;
  return seconds ? Math.round(seconds * OVERTIME) : OPEN_ENDED_SECONDS;
}

function momentsOf({ from, every, formation }: WaveRow, seconds: number): number[] {
  if (!formation || from > seconds) return [];
  const count = every ? Math.min(MOST_MOMENTS, Math.floor((seconds - from) / every) + 1) : 1;
  return Array.from({ length: count }, (_, at) => from + at * (every ?? 0));
}

/** A lane for each enemy that a schedule's waves bring, in the order that they first come. */
function timelineOf(schedule: string, content: ReadContent, sector?: string): Timeline[] {
  const seconds = secondsShown(schedule, content);
  const scheduled = wavesIn(content(waves), schedule, sector);
  const lanes = content(enemyKinds).flatMap(({ id, name }) => {
    const own = scheduled.filter(({ enemy }) => enemy === id);
    const streams = own.filter(({ weight }) => weight).map(({ from }) => from);
    const since = streams.length > 0 ? Math.min(...streams) : undefined;
    return own.length > 0 ? { label: name, since, moments: own.flatMap((wave) => momentsOf(wave, seconds)) } : [];
  });
  const first = ({ since = Infinity, moments }: Timeline['lanes'][number]): number =>
    Math.min(since, ...moments, seconds);
  const legend = 'A bar is an enemy in the crowd, and a mark is a formation, an elite or a boss.';
  return lanes.length > 0
    ? [
        {
          title: `The waves of ${schedule}${sector ? ` in ${sector}` : ''}`,
          seconds,
          legend,
          lanes: lanes.sort((a, b) => first(a) - first(b)),
        },
      ]
    : [];
}

/** The timeline of the first schedule that a wave is in. */
export function plotWave(row: WaveRow, content: ReadContent): Timeline[] {
  return schedulesOf(row)
    .filter((wanted) => content(schedules).some(({ id }) => id === wanted))
    .slice(0, 1)
    .flatMap((schedule) => timelineOf(schedule, content, row.sector));
}

/** How a schedule's pressure grows, and its waves. */
export function plotSchedule(row: ScheduleRow, content: ReadContent): (Curve | Timeline)[] {
  const curve = (title: string, y: string, points: ScheduleRow['crowd']): Curve => {
    const seconds = new Set([0, ...points.map(([second]) => second), secondsShown(row.id, content)]);
    return {
      title,
      x: 'time (s)',
      y,
      points: [...seconds].sort((a, b) => a - b).map((at) => [at, valueAt(points, at)]),
    };
  };
  return [
    curve('Crowd', 'enemies for one pilot', row.crowd),
    curve('Toughness', 'times their health', row.toughness),
    curve('Ferocity', 'times their damage', row.ferocity),
    ...timelineOf(row.id, content),
  ];
}
