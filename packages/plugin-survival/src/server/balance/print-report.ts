import { terminal } from '@fourship/core/server';
import { build, FourshipError, MAX_PILOTS, type Host, type TunableValues } from '@fourship/core/sim';
import type { Command } from 'commander';
import { figuresOf, inViewByMinute, sharesOf, type Figure } from './figures.ts';
import { flyMission, type MissionPlan } from './fly-mission.ts';
import { listContent } from './list-content.ts';

interface Flags {
  readonly runs: number;
  readonly pilots: number;
  readonly seed: number;
  readonly set?: TunableValues;
  readonly sector?: string;
  readonly heat?: number;
  readonly equipped?: boolean;
  readonly json?: boolean;
}

const USUAL_RUNS = 40;
const USUAL_CREWS = [1, 2, 4];

function lineOf({ name, value, unit, min, max, ok }: Figure): string {
  const aim = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`]
    .filter(Boolean)
    .join(', ');
  const shown = value === null ? 'unknown' : `${value} ${unit}`;
  return `${name.padEnd(62)}${shown.padEnd(10)}${aim}${ok ? '' : '  MISSED'}`.trimEnd();
}

const listShares = (shares: readonly (readonly [string, number])[]): string =>
  shares.map(([id, share]) => `${id} ${share}%`).join(', ') || 'none';

/** Flies the missions and prints the figures. The check fails if a figure misses or a mission breaks an invariant. */
export function printReport(soak: Command, host: Host): void {
  const isTyped = (flag: string): boolean => soak.getOptionValueSource(flag) === 'cli';
  const unusable = ['mode', 'ticks', 'without'].find(isTyped);
  if (unusable)
    throw new FourshipError(`--report flies whole missions of this build, so it does not take --${unusable}.`);
  const flags = soak.opts<Flags>();
  const output = host.get(terminal);
  const count = isTyped('runs') ? flags.runs : USUAL_RUNS;
  const { sim } = host.get(build);
  const { sectors, cards } = listContent(sim, flags.set);
  const places = flags.sector === undefined ? sectors : [flags.sector];
  // Each size of crew and each sector has its own seeds, or P1 would fly the same builds over and over.
  const plansFor = (pilots: number): MissionPlan[] =>
    places.flatMap((sector) => {
      const first = flags.seed + (pilots - 1 + MAX_PILOTS * Math.max(0, sectors.indexOf(sector))) * count;
      return Array.from({ length: count }, (_, index) => ({
        seed: (first + index) >>> 0,
        pilots,
        sector,
        tunables: flags.set,
        heat: flags.heat,
        equipped: flags.equipped,
      }));
    });

  const still = plansFor(1).map((plan) => flyMission(sim, { ...plan, standingStill: true }));
  const crews = isTyped('pilots') ? [flags.pilots] : USUAL_CREWS;
  const missions = crews.flatMap(plansFor).map((plan) => {
    const mission = flyMission(sim, plan);
    const where = plan.sector === undefined ? '' : `${plan.sector}  `;
    output.progress(
      `${where}crew of ${plan.pilots}  seed ${plan.seed}  ${mission.outcome} after ${Math.round(mission.seconds)} s`,
    );
    return mission;
  });

  const figures = figuresOf(missions, still, cards);
  const [shares, perks] = [sharesOf(missions, cards, 'weapons'), sharesOf(missions, cards, 'perks')];
  const inView = crews.map(
    (size) => [size, inViewByMinute(missions.filter(({ pilots }) => pilots.length === size))] as const,
  );
  const runs = missions.map(({ seed, sector, ticks, hash, outcome, pilots }) => ({
    seed,
    sector,
    ticks,
    hash,
    outcome,
    pilots: pilots.length,
    downedBy: pilots.flatMap(({ downedBy }) => downedBy),
  }));
  const failures = [...still, ...missions].flatMap(({ seed, ticks, violations }) =>
    violations.map((message) => ({ seed, tick: ticks, message })),
  );
  const lines = [
    `Flown by bots on normal difficulty${flags.heat ? ` at heat ${flags.heat}` : ''}${flags.sector ? ` in ${flags.sector}` : ''}: ${count} missions for each size of crew${places.length > 1 ? ' in each sector' : ''}.`,
    ...figures.map(lineOf),
    ...inView.map(([size, counts]) => `Enemies in view by minute, crew of ${size}: ${counts.join(', ')}`),
    `Weapons in winning builds: ${listShares(shares)}`,
    `Perks in winning builds: ${listShares(perks)}`,
    ...failures.map(({ seed, tick, message }) => `seed ${seed}, tick ${tick}: ${message}`),
  ];
  output.result(
    flags.json,
    {
      runs,
      failures,
      figures,
      weapons: Object.fromEntries(shares),
      perks: Object.fromEntries(perks),
      inView: Object.fromEntries(inView),
    },
    lines.join('\n'),
  );
  if (failures.length > 0 || figures.some(({ ok }) => !ok)) output.failCheck();
}
