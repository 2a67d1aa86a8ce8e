import { clockTime, ticksIn } from '@fourship/core/sim';
import { msg, t } from '@fourship/kit/sim';
import type { Deeds } from './deeds.ts';

/** Something that a pilot can be known for. */
interface Award {
  readonly title: string;
  /** What they did, given `count`, or `time` for a count of ticks. */
  readonly citation: string;
  readonly of: keyof Deeds['counts'];
  /** Less than this is not worth a word. */
  readonly least: number;
  /** About what a good pilot does in a whole mission, so that unlike deeds can be compared. */
  readonly par: number;
}

/** An award in the player's language. */
export interface Awarded {
  readonly title: string;
  readonly citation: string;
}

const AWARDS: readonly Award[] = [
  {
    title: msg('Giant slayer'),
    citation: msg('{count, plural, one {felled a boss} other {felled # bosses}}'),
    of: 'bosses',
    least: 1,
    par: 1.5,
  },
  {
    title: msg('Guardian'),
    citation: msg('{count, plural, one {# revive} other {# revives}}'),
    of: 'revives',
    least: 1,
    par: 2,
  },
  {
    title: msg('Reaper'),
    citation: msg('{count, plural, one {# kill} other {# kills}}'),
    of: 'kills',
    least: 25,
    par: 20_000,
  },
  {
    title: msg('Headhunter'),
    citation: msg('{count, plural, one {# elite} other {# elites}}'),
    of: 'elites',
    least: 2,
    par: 60,
  },
  { title: msg('Prospector'), citation: msg('{count, number} XP in gems'), of: 'gems', least: 25, par: 25_000 },
  {
    title: msg('Alchemist'),
    citation: msg('{count, plural, one {# reaction} other {# reactions}}'),
    of: 'reactions',
    least: 10,
    par: 5000,
  },
  { title: msg('Untouchable'), citation: msg('{time} unhurt'), of: 'unhurt', least: ticksIn(45), par: ticksIn(300) },
  { title: msg('Daredevil'), citation: msg('{time} nearly down'), of: 'daring', least: ticksIn(10), par: ticksIn(90) },
  {
    title: msg('Blink artist'),
    citation: msg('{count, plural, one {# warp} other {# warps}}'),
    of: 'warps',
    least: 5,
    par: 100,
  },
  {
    title: msg('Trickster'),
    citation: msg('{count, plural, one {# decoy} other {# decoys}}'),
    of: 'decoys',
    least: 3,
    par: 60,
  },
];

/** For somebody who stood out in nothing. */
const FOR_FLYING: Award = { title: msg('Held the line'), citation: msg('{time} flown'), of: 'flown', least: 0, par: 1 };

const MOST_EACH = 2;

/**
 * Awards for each of a crew, in its order, the most remarkable first. No two pilots get the same, but for flying. Everybody
 * gets one before anybody gets two, and a second goes only to the best at it.
 */
export function awardsFor(crew: readonly Deeds['counts'][]): Awarded[][] {
  const claims = AWARDS.flatMap((award) =>
    crew.map((counts, pilot) => {
      const count = counts[award.of];
      return { award, pilot, count, leads: crew.every((other) => other[award.of] <= count) };
    }),
  )
    .filter(({ award, count }) => count >= award.least)
    .sort((a, b) => Number(b.leads) - Number(a.leads) || b.count / b.award.par - a.count / a.award.par);
  const given = crew.map((): Award[] => []);
  for (let round = 0; round < MOST_EACH; round++) {
    for (const { award, pilot, leads } of claims) {
      const isFree = !given.some((awards) => awards.includes(award));
      if (isFree && given[pilot].length === round && (leads || round === 0)) given[pilot].push(award);
    }
  }
  return given.map((awards, pilot) =>
    (awards.length > 0 ? awards : [FOR_FLYING]).map(({ title, citation, of }) => {
      const count = Math.round(crew[pilot][of]);
      return { title: t(title), citation: t(citation, { count, time: clockTime(count) }) };
    }),
  );
}
