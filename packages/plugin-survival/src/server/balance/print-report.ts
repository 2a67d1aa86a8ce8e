import { terminal } from '@fourship/core/server';
import { build, FourshipError, type Host, type TunableValues } from '@fourship/core/sim';
import type { Command } from 'commander';
import { figuresOf, weaponShares, type Figure } from './figures.ts';
import { flyMission, type MissionRecord } from './fly-mission.ts';

interface Flags {
  readonly runs: number;
  readonly pilots: number;
  readonly seed: number;
  readonly set?: TunableValues;
  readonly sector?: string;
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

/** Flies the missions and prints the figures. The check fails if a figure misses or a mission breaks an invariant. */
export function printReport(soak: Command, host: Host): void {
  const isTyped = (flag: string): boolean => soak.getOptionValueSource(flag) === 'cli';
  const unusable = ['mode', 'ticks', 'without'].find(isTyped);
  if (unusable)
    throw new FourshipError(`--report flies whole missions of this build, so it does not take --${unusable}.`);
  const flags = soak.opts<Flags>();
  const output = host.get(terminal);
  const count = isTyped('runs') ? flags.runs : USUAL_RUNS;
  // Each size of crew has its own seeds, or P1 would fly the same builds three times over.
  const seedsFor = (pilots: number): number[] =>
    Array.from({ length: count }, (_, index) => (flags.seed + (pilots - 1) * count + index) >>> 0);
  const fly = (seed: number, pilots: number, standingStill = false): MissionRecord =>
    flyMission(host.get(build).sim, { seed, pilots, standingStill, tunables: flags.set, sector: flags.sector });

  const still = seedsFor(1).map((seed) => fly(seed, 1, true));
  const missions = (isTyped('pilots') ? [flags.pilots] : USUAL_CREWS).flatMap((pilots) =>
    seedsFor(pilots).map((seed) => {
      const mission = fly(seed, pilots);
      output.progress(`crew of ${pilots}  seed ${seed}  ${mission.outcome} after ${Math.round(mission.seconds)} s`);
      return mission;
    }),
  );

  const figures = figuresOf(missions, still);
  const shares = weaponShares(missions);
  const runs = missions.map(({ seed, ticks, hash, outcome, pilots }) => ({
    seed,
    ticks,
    hash,
    outcome,
    pilots: pilots.length,
  }));
  const failures = [...still, ...missions].flatMap(({ seed, ticks, violations }) =>
    violations.map((message) => ({ seed, tick: ticks, message })),
  );
  const lines = [
    `Flown by bots on normal difficulty${flags.sector ? ` in ${flags.sector}` : ''}: ${count} missions for each size of crew.`,
    ...figures.map(lineOf),
    `Weapons in winning builds: ${shares.map(([id, share]) => `${id} ${share}%`).join(', ') || 'none'}`,
    ...failures.map(({ seed, tick, message }) => `seed ${seed}, tick ${tick}: ${message}`),
  ];
  output.result(flags.json, { runs, failures, figures, weapons: Object.fromEntries(shares) }, lines.join('\n'));
  if (failures.length > 0 || figures.some(({ ok }) => !ok)) output.failCheck();
}
