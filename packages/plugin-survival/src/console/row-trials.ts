import { ticksIn, type SentCommand, type Trial } from '@fourship/core/sim';
import type { ReadContent } from '@fourship/kit/console';
import * as contract from '../contract/index.ts';
import { SUPPLIES } from '../sim/content/supplies.ts';
import { topLevel } from '../sim/pilots/outfit.ts';
import { scenarios } from '../sim/scenarios.ts';
import { schedulesOf } from '../sim/waves/wave-plan.ts';

// A bot run for each kind of row. The bots are offered no new gear, so the two sides differ only by the row.

const SECONDS = 45;
/** About how long a mission takes to raise a weapon by a level, and when it is strong enough to evolve. */
const SECONDS_A_LEVEL = 60;
const EVOLVED_SECOND = 420;
/** A weapon is tried this much later than it would be had, so that it never runs short of targets. */
const CROWDED_SECONDS = 90;
/** These stand in for the passives that a pilot would have gathered. */
const SUPPLIES_A_LEVEL = 3;
const SUMMONED = 16;
const SECONDS_BETWEEN_SUMMONS = 10;
/** No passive has more levels, and one at its top takes no more. */
const MOST_PASSIVE_LEVELS = 20;

interface Plan {
  /** Where the schedule's clock starts. */
  readonly second: number;
  readonly scenario?: string;
  readonly seconds?: number;
  readonly hull?: string;
  /** What suits `second`, when left out. */
  readonly weapons?: readonly contract.Carried[];
  readonly options?: Trial['options'];
  readonly script?: Trial['script'];
}

const isOrdinary = ({ aimed, evolves }: contract.WeaponRow): boolean => !aimed && !evolves;
const levelBy = (second: number): number => 1 + Math.floor(second / SECONDS_A_LEVEL);
const carried = (row: contract.WeaponRow, level: number): contract.Carried => ({
  id: row.id,
  level: Math.min(level, topLevel(row)),
});
const summon = (what: contract.Summons['what'], id: string, slot = 0, count = 1): SentCommand =>
  contract.summonCommand.create({ what, id, count }, slot);

function trialOf(id: string, label: string, plan: Plan, content: ReadContent): Trial {
  const { second, scenario = 'mission', seconds = SECONDS, hull, options, script } = plan;
  const level = levelBy(second);
  const usual = content(contract.weapons)
    .filter(isOrdinary)
    .slice(0, Math.min(level, contract.BUILD_SLOTS - 1));
  const build: contract.Loadout['build'] = {
    level: level * 3 - 2,
    weapons: plan.weapons ?? usual.map((row) => carried(row, level)),
    passives: [],
    supplies: SUPPLIES.map((supply) => ({ id: supply.id, level: 1 + (level - 1) * SUPPLIES_A_LEVEL })),
    barredWeapons: content(contract.weapons).map((row) => row.id),
    barredPassives: content(contract.passives).map((row) => row.id),
  };
  const pilot = { loadout: { hull, build } };
  const data = { survival: { startSecond: Math.max(0, second), carriedBuilds: true, summons: true } };
  return {
    id: `survival.${id}`,
    label,
    scenario,
    options,
    crew: [pilot, pilot],
    data,
    script,
    ticks: ticksIn(seconds),
  };
}

/** The first of survival's own modes that follows one of these schedules. */
function scenarioOn(schedules: readonly string[], content: ReadContent): string | undefined {
  const follows = (id: string): boolean =>
    content(contract.scenarioRules).some((rules) => rules.id === id && schedules.includes(rules.schedule ?? ''));
  return scenarios.find(({ id }) => follows(id))?.id;
}

/** The indexes that these paths have in a list, such as 2 for `levels.2.damage`. */
const indexesIn = (list: string, paths: readonly string[]): number[] =>
  paths.filter((path) => path.startsWith(`${list}.`)).map((path) => Number(path.split('.')[1]));

/** The weapon alone, at the lowest level that has every changed number. */
export function tryWeapon(row: contract.WeaponRow, paths: readonly string[], content: ReadContent): Trial {
  const level = Math.max(1, ...indexesIn('levels', paths).map((index) => index + 2));
  const second = row.evolves ? EVOLVED_SECOND : level * SECONDS_A_LEVEL;
  const label = `Two bots carry ${row.name}${row.evolves ? '' : ` at level ${level}`}`;
  return trialOf(
    `weapons.${row.id}`,
    label,
    { second: second + CROWDED_SECONDS, weapons: [carried(row, level)] },
    content,
  );
}

/** It is summoned, since the top level may be what differs between the sides. */
export function tryPassive({ id, name }: contract.PassiveRow, _paths: readonly string[], content: ReadContent): Trial {
  const raise = Array.from({ length: MOST_PASSIVE_LEVELS }, (_, tick) => [
    tick,
    [0, 1].map((slot) => summon('passive', id, slot)),
  ]);
  const script = Object.fromEntries(raise) as Trial['script'];
  return trialOf(`passives.${id}`, `Two bots carry ${name} at its top level`, { second: 180, script }, content);
}

/** Late enough for the bots to be hit, and to warp and drop decoys. */
export function tryHull({ id, name }: contract.HullRow, _paths: readonly string[], content: ReadContent): Trial {
  return trialOf(`hulls.${id}`, `Two bots fly ${name}`, { second: 180, hull: id, seconds: 2 * SECONDS }, content);
}

/** Just after a mission first brings it, with more of it called in. A boss is called once, and fought for longer. */
export function tryEnemy(row: contract.EnemyRow, paths: readonly string[], content: ReadContent): Trial {
  const { id, name, phases } = row;
  const own = content(contract.waves).filter((wave) => wave.enemy === id && schedulesOf(wave).includes('mission'));
  const second = 1 + (own.length > 0 ? Math.min(EVOLVED_SECOND * 3, ...own.map(({ from }) => from)) : SECONDS_A_LEVEL);
  const calls = Array.from({ length: phases ? 1 : Math.ceil(SECONDS / SECONDS_BETWEEN_SUMMONS) }, (_, at) => [
    ticksIn(at * SECONDS_BETWEEN_SUMMONS),
    [summon('enemy', id, 0, phases ? 1 : SUMMONED)],
  ]);
  const plan = {
    second,
    seconds: phases ? 2 * SECONDS : SECONDS,
    script: Object.fromEntries(calls) as Trial['script'],
  };
  // Well-armed bots are seldom hit.
  const weapons = !phases && paths.includes('damage') ? [] : undefined;
  return trialOf(`enemies.${id}`, `Two bots meet ${name}`, { ...plan, weapons }, content);
}

/** From just before the wave, in a mode that has it. */
export function tryWave(row: contract.WaveRow, _paths: readonly string[], content: ReadContent): Trial | undefined {
  const scenario = scenarioOn(schedulesOf(row), content);
  const plan = { scenario, second: Math.min(EVOLVED_SECOND * 3, Math.max(0, row.from - 5)), seconds: 2 * SECONDS };
  if (scenario === undefined) return undefined;
  const trial = trialOf(`waves.${row.id}`, `Two armed bots meet the wave ${row.id}`, plan, content);
  return row.sector === undefined ? trial : { ...trial, options: { sector: row.sector } };
}

/** Across the earliest point that changed. */
export function trySchedule(
  row: contract.ScheduleRow,
  paths: readonly string[],
  content: ReadContent,
): Trial | undefined {
  const scenario = scenarioOn([row.id], content);
  if (scenario === undefined) return undefined;
  const changed = (['crowd', 'toughness', 'ferocity'] as const).flatMap((curve) =>
    indexesIn(curve, paths).map((index) => row[curve][index][0]),
  );
  const second = changed.length > 0 ? Math.max(0, Math.min(...changed) - SECONDS / 2) : 0;
  return trialOf(
    `schedules.${row.id}`,
    `Two armed bots fly ${row.id} from ${Math.round(second)} s`,
    { scenario, second },
    content,
  );
}

/** A weapon of each of its two elements. */
export function tryReaction(row: contract.ReactionRow, _paths: readonly string[], content: ReadContent): Trial {
  const ordinary = content(contract.weapons).filter(isOrdinary);
  const weapons = [...new Set(row.elements)]
    .flatMap((wanted) => ordinary.find(({ element }) => element === wanted) ?? [])
    .map((weapon) => carried(weapon, 3));
  return trialOf(`reactions.${row.id}`, `Two bots set off ${row.name}`, { second: 240, weapons }, content);
}

/** An ordinary run exercises the rest. */
export function tryMechanic(
  { id }: contract.MechanicRow,
  _paths: readonly string[],
  content: ReadContent,
): Trial | undefined {
  if (id === 'swarm') return tryRules({ id });
  if (!contract.DIFFICULTIES.some((difficulty) => difficulty === id)) return undefined;
  return trialOf(
    `mechanics.${id}`,
    `Two armed bots fly on ${id}`,
    { second: 180, options: { difficulty: id } },
    content,
  );
}

/** The mode itself, from its start. */
export function tryRules({ id }: contract.ScenarioRulesRow): Trial | undefined {
  const scenario = scenarios.find((each) => each.id === id);
  const opening = { id: `survival.rules.${id}`, scenario: id, crew: [{}, {}], ticks: ticksIn(2 * SECONDS) };
  return scenario && { ...opening, label: `Two bots open ${scenario.label}` };
}
