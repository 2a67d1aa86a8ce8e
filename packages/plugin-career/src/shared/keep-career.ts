import { hashText } from '@fourship/core/sim';
import type { Bookkeeper, Flight, Profile, Settlement } from '@fourship/plugin-hangar/contract';
import type { GoalRow } from '../contract/index.ts';
import { careerOf, numbersIn, textsIn, withCareer, type Career, type PastRun } from './career.ts';
import { codexKindsOf, partsOf, type Content } from './content.ts';
import { judgeFlight, type Judge } from './judge-flight.ts';
import { HOME_SECTOR, topHeatIn, winKey } from './ladder.ts';
import { progressOf } from './progress.ts';
import { announce } from './words.ts';

/** The records that are kept for each mode. */
export const RECORDS = ['score', 'seconds', 'kills', 'level'] as const;

/** Totals that the records show, whether or not a goal asks for them. */
const ALWAYS_TOTALLED = ['seconds', 'kills', 'bosses', 'missions-won'];

/** What one run has put in a career. */
export interface Booked {
  readonly totals: Readonly<Partial<Record<string, number>>>;
  readonly reached: readonly string[];
  /** The keys of the records that it has broken. */
  readonly records: readonly string[];
  /** The level of heat that it has opened, or 0. */
  readonly heat: number;
}

/** Reads what the hangar has kept of a run. */
export function readBooked(stored: unknown): Booked {
  const { totals, reached, records, heat } = (stored ?? {}) as Record<string, unknown>;
  return { totals: numbersIn(totals), reached: textsIn(reached), records: textsIn(records), heat: Number(heat) || 0 };
}

const idsNoted = ({ noted }: Judge, kind: string): string[] =>
  [...noted.keys()].map(partsOf).flatMap(([each, id]) => (each === kind ? id : []));

const hasWonMission = ({ get }: Judge): boolean => get('mode:mission') > 0 && get('victory') >= 100;

const union = (known: readonly string[], more: readonly string[]): string[] => [...new Set([...known, ...more])];

function raised(numbers: Career['bests'], values: readonly (readonly [string, number])[]): Career['bests'] {
  const higher = values.filter(([key, value]) => value > (numbers[key] ?? -1));
  return { ...numbers, ...Object.fromEntries(higher) };
}

/** Each total gets what this run's count has gained since it was last booked. */
function addTotals(
  content: Content,
  career: Career,
  booked: Booked,
  judge: Judge,
): [Career['totals'], Booked['totals']] {
  const names = union(
    ALWAYS_TOTALLED,
    content.goals.flatMap(({ lifelong, measure }) => (lifelong ? measure : [])),
  );
  const [totals, banked] = [{ ...career.totals }, { ...booked.totals }];
  for (const name of names) {
    const count = name === 'missions-won' ? Number(hasWonMission(judge)) : Math.floor(judge.get(name));
    const gain = count - (booked.totals[name] ?? 0);
    if (gain <= 0) continue;
    totals[name] = (career.totals[name] ?? 0) + gain;
    banked[name] = count;
  }
  return [totals, banked];
}

function pastRunOf({ id, run }: Flight, judge: Judge, career: Career, now: number): PastRun {
  const { get } = judge;
  const name = hashText(id).toString(36);
  const sector = idsNoted(judge, 'sector').at(0);
  return {
    id: name,
    at: career.history.find((past) => past.id === name)?.at ?? Math.floor(now / 60_000),
    mode: run.setup.scenario,
    ...(sector !== undefined && { sector }),
    heat: get('heat'),
    hull: idsNoted(judge, 'hull').at(0) ?? '',
    crew: get('crew'),
    outcome: run.outcome,
    seconds: get('seconds'),
    kills: get('kills'),
    level: get('level'),
    score: Math.round(get('figure:score')),
  };
}

/** The history, the records and the ladder, with the keys of the records that were there to break. */
function addRun(career: Career, past: PastRun, judge: Judge): [Career, string[]] {
  const hulls = idsNoted(judge, 'hull');
  const figures = RECORDS.map((figure) => [`${past.mode}/${figure}`, past[figure]] as const);
  const wins = hasWonMission(judge)
    ? hulls.map((hull) => [winKey(past.sector ?? HOME_SECTOR, hull), past.heat] as const)
    : [];
  const others = career.history.filter(({ id }) => id !== past.id);
  const hasRival = others.some(({ mode }) => mode === past.mode);
  return [
    {
      ...career,
      history: [past, ...others],
      bests: raised(career.bests, [...figures, ...hulls.map((hull) => [`hull/${hull}`, past.score] as const)]),
      heats: raised(career.heats, wins),
    },
    hasRival ? figures.flatMap(([key, value]) => (value > (career.bests[key] ?? 0) ? key : [])) : [],
  ];
}

/** Reaching one goal may reach another, which counts goals. */
function reachGoals(content: Content, profile: Profile, career: Career): [Career, GoalRow[]] {
  const due = content.goals.filter(
    (goal) => !career.reached.includes(goal.id) && progressOf(profile, goal, career) >= Math.floor(goal.target),
  );
  if (due.length === 0) return [career, []];
  const ids = due.map(({ id }) => id);
  const progress = Object.fromEntries(Object.entries(career.progress).filter(([id]) => !ids.includes(id)));
  const [after, more] = reachGoals(content, profile, { ...career, progress, reached: [...career.reached, ...ids] });
  return [after, [...due, ...more]];
}

/** A hull or a gun that a goal unlocks is owned, whatever its price. */
function handOver(profile: Profile, reached: readonly GoalRow[]): Profile {
  const refs = reached.flatMap(({ unlocks = [] }) => unlocks.map(partsOf));
  const idsOf = (wanted: string): string[] => refs.flatMap(([kind, id]) => (kind === wanted ? id : []));
  return { ...profile, hulls: union(profile.hulls, idsOf('hull')), weapons: union(profile.weapons, idsOf('gun')) };
}

/** A boss is met as soon as it is on the field, where it is noted as an enemy. */
function refsMet(content: Content, { seen }: Judge): string[] {
  return [...seen]
    .flatMap((name) => [name, name.replace(/^enemy:/, 'boss:')])
    .filter((ref) => content.things.has(ref) && codexKindsOf(content).includes(partsOf(ref)[0]));
}

/** Keeps a profile's goals, records, history and codex up to date with each flight. */
export function keepCareer(content: Content, now: () => number): Bookkeeper {
  function settle(flight: Flight, judge: Judge, profile: Profile, stored: unknown, isCounted: boolean): Settlement {
    const [before, booked] = [careerOf(profile), readBooked(stored)];
    const [totals, banked] = addTotals(content, before, booked, judge);
    const towards = [...judge.best].filter(([id, value]) => value >= 1 && !before.reached.includes(id));
    const measured: Career = {
      ...before,
      totals,
      met: union(before.met, refsMet(content, judge)),
      progress: raised(
        before.progress,
        towards.map(([id, value]) => [id, Math.floor(value)]),
      ),
    };
    const isListed = isCounted && !flight.isTurn && judge.noted.size > 0;
    const [recorded, broken] = isListed
      ? addRun(measured, pastRunOf(flight, judge, before, now()), judge)
      : [measured, []];
    const [career, reached] = reachGoals(content, profile, recorded);
    const ids = reached.map(({ id }) => id);
    const sector = idsNoted(judge, 'sector').at(0) ?? HOME_SECTOR;
    const top = topHeatIn(career, sector);
    return {
      profile: withCareer(handOver(profile, reached), career),
      booked: {
        totals: banked,
        reached: union(booked.reached, ids),
        records: union(booked.records, broken),
        heat: top > topHeatIn(before, sector) ? top : booked.heat,
      } satisfies Booked,
      prizes: reached.flatMap(({ id, credits }) => (credits ? { id: `goal/${id}`, credits } : [])),
      news: reached.length > 0 ? [announce(content, reached)] : [],
    };
  }

  return {
    id: 'career',
    open(flight, counts) {
      const judge = judgeFlight(content, flight, counts);
      return { frame: judge.frame, settle: (...terms) => settle(flight, judge, ...terms) };
    },
  };
}
