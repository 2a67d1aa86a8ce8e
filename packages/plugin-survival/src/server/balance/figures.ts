import type { MissionRecord } from './fly-mission.ts';

/** One measured number, and the bounds that the game aims to keep it in. */
export interface Figure {
  readonly name: string;
  /** Null when no mission got far enough to measure it. */
  readonly value: number | null;
  readonly unit: string;
  readonly min?: number;
  readonly max?: number;
  /** Whether it is within its bounds. */
  readonly ok: boolean;
}

const SECONDS_TO_PICK = 2;
const MISSION_SECONDS = 900;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

function figure(name: string, measured: number, unit: string, bounds: Pick<Figure, 'min' | 'max'> = {}): Figure {
  const { min = -Infinity, max = Infinity } = bounds;
  const known = Number.isFinite(measured);
  const ok = known ? measured >= min && measured <= max : bounds.min === undefined && bounds.max === undefined;
  return { name, value: known ? Math.round(measured * 10) / 10 : null, unit, ...bounds, ok };
}

const crewOf = (size: number): string => (size === 1 ? '1 pilot' : `${size} pilots`);
const ofSize = (missions: readonly MissionRecord[], size: number): MissionRecord[] =>
  missions.filter(({ pilots }) => pilots.length === size);

/** The mean picks that each slot has made by fifteen minutes, in the missions that last that long. */
function picksBySlot(missions: readonly MissionRecord[], size: number): number[] {
  const whole = ofSize(missions, size).filter(({ seconds }) => seconds >= MISSION_SECONDS);
  return Array.from({ length: size }, (_, slot) =>
    mean(whole.map(({ pilots }) => pilots[slot].pickTimes.filter((time) => time <= MISSION_SECONDS).length)),
  );
}

/** As if nothing but cards were in a menu. */
function menuShare(missions: readonly MissionRecord[]): number {
  const inMenus = SECONDS_TO_PICK * sum(missions.map(({ stops }) => stops));
  return (100 * inMenus) / (inMenus + sum(missions.map(({ seconds }) => seconds)));
}

const winShare = (missions: readonly MissionRecord[]): number =>
  (100 * missions.filter(({ outcome }) => outcome === 'won').length) / missions.length;

/** One sector may be a little harder than the game as a whole. */
function sectorFigures(missions: readonly MissionRecord[], crew: string): Figure[] {
  const sectors = [...new Set(missions.map(({ sector }) => sector))];
  if (sectors.length < 2) return [];
  return sectors.map((id) => {
    const share = winShare(missions.filter(({ sector }) => sector === id));
    return figure(`Missions won, ${crew}, in ${id}`, share, '%', { min: 25, max: 70 });
  });
}

/** The mean of enemies in view in each minute of a mission, over the missions that last through it. */
export function inViewByMinute(missions: readonly MissionRecord[]): number[] {
  const minutes = Math.min(MISSION_SECONDS / 60, Math.max(0, ...missions.map(({ inView }) => inView.length)));
  return Array.from({ length: minutes }, (_, minute) =>
    Math.round(mean(missions.flatMap(({ inView }) => inView.at(minute) ?? []))),
  );
}

function crewFigures(all: readonly MissionRecord[], size: number): Figure[] {
  const missions = ofSize(all, size);
  const crew = crewOf(size);
  const lost = missions.filter(({ outcome }) => outcome === 'lost');
  const crowds = missions.filter(({ seconds }) => seconds >= 600).map(({ crowd }) => crowd);
  return [
    figure(`Missions won, ${crew}`, winShare(missions), '%', { min: 30, max: 70 }),
    ...sectorFigures(missions, crew),
    figure(`Mean length of a lost mission, ${crew}`, mean(lost.map(({ seconds }) => seconds)), 's'),
    figure(`Least peak of enemies by minute ten, ${crew}`, Math.min(...crowds), '', { min: 501 }),
    figure(`Picks for each pilot in fifteen minutes, ${crew}`, mean(picksBySlot(all, size)), ''),
    figure(`Time in menus at ${SECONDS_TO_PICK} s a pick, ${crew}`, menuShare(missions), '%', { max: 12 }),
  ];
}

/** The optional weapons and the perks that a build could deal. */
export type Cards = Readonly<Record<'weapons' | 'perks', readonly string[]>>;

/** For each of these weapons or perks, the percentage of winning pilots who ended with it, highest first. */
export function sharesOf(
  missions: readonly MissionRecord[],
  cards: Cards,
  kind: keyof Cards,
): [id: string, share: number][] {
  const builds = missions.filter(({ outcome }) => outcome === 'won').flatMap(({ pilots }) => pilots);
  if (builds.length === 0) return [];
  return cards[kind]
    .map((id): [string, number] => [
      id,
      Math.round((1000 * builds.filter((build) => build[kind].includes(id)).length) / builds.length) / 10,
    ])
    .sort((a, b) => b[1] - a[1]);
}

function shareFigures(missions: readonly MissionRecord[], cards: Cards, kind: keyof Cards, name: string): Figure[] {
  if (cards[kind].length === 0) return [];
  const shares = sharesOf(missions, cards, kind);
  // With few to choose from, even equal ones are each in nearly half of all builds.
  const max = cards[kind].length > 12 ? 50 : 60;
  return [
    figure(`Winning builds with the commonest ${name}`, shares.at(0)?.[1] ?? NaN, '%', { max }),
    figure(`Winning builds with the rarest ${name}`, shares.at(-1)?.[1] ?? NaN, '%', { min: 0.1 }),
  ];
}

/** Every balance figure that these missions can give. `still` are those of a lone pilot who never moved. */
export function figuresOf(missions: readonly MissionRecord[], still: readonly MissionRecord[], cards: Cards): Figure[] {
  const sizes = [...new Set(missions.map(({ pilots }) => pilots.length))];
  const latestCard = (nth: number): number =>
    Math.max(...missions.flatMap(({ pilots }) => pilots.map(({ pickTimes }) => pickTimes.at(nth) ?? Infinity)));
  const winners = missions.filter(({ outcome }) => outcome === 'won').flatMap(({ pilots }) => pilots);
  const parity = (100 * Math.min(...picksBySlot(missions, 4))) / picksBySlot(missions, 1)[0];
  return [
    figure('Longest life of a pilot who stands still', Math.max(...still.map(({ seconds }) => seconds)), 's', {
      max: 90,
    }),
    figure('Latest first kill', Math.max(...missions.map(({ firstKill }) => firstKill)), 's', { max: 5 }),
    figure('Latest that any pilot got their first card', latestCard(0), 's', { max: 20 }),
    figure('Latest that any pilot got their third card', latestCard(2), 's', { max: 60 }),
    ...sizes.flatMap((size) => crewFigures(missions, size)),
    ...(sizes.includes(1) && sizes.includes(4)
      ? [figure("Picks for the worst-off slot of four, against a lone pilot's", parity, '%', { min: 80 })]
      : []),
    figure('Different sets of weapons that won', new Set(winners.map(({ weapons }) => weapons.join())).size, '', {
      min: 6,
    }),
    ...shareFigures(missions, cards, 'weapons', 'optional weapon'),
    ...shareFigures(missions, cards, 'perks', 'perk'),
  ];
}
