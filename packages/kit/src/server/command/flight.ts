import { flightOptions, terminal, wholeNumber, type FlightPlan } from '@fourship/core/server';
import {
  autopilotFrames,
  build,
  createRun,
  createSetup,
  FourshipError,
  MAX_PILOTS,
  messageOf,
  observeRun,
  type Host,
  type Run,
  type SimPlugin,
  type TunableValues,
} from '@fourship/core/sim';
import type { Command } from 'commander';
import { setImmediate } from 'node:timers/promises';
import { commaList } from '../../command/comma-list.ts';

/** The flags that `sim` and `soak` share. */
export interface FlightFlags {
  readonly seed: number;
  readonly mode: string;
  readonly pilots: number;
  readonly ticks: number;
  readonly set?: TunableValues;
  readonly without?: readonly string[];
  readonly json?: boolean;
}

/** A day of game time. */
const MAX_TICKS = 5_184_000;

/** Declares the shared flags, and those that plugins add to this command. */
export function addFlightFlags(command: Command, host: Host, defaults: { pilots: number; ticks: number }): Command {
  const scenarios = host.get(build).sim.flatMap(({ scenarios = [] }) => scenarios.map(({ id }) => id));
  command
    .option('--seed <n>', 'the seed of the run', wholeNumber('--seed', 0, 0xffffffff), 1)
    .option('--mode <scenario>', scenarios.join(', '), scenarios.includes('mission') ? 'mission' : scenarios.at(0))
    .option('--pilots <n>', 'how many pilots', wholeNumber('--pilots', 1, MAX_PILOTS), defaults.pilots)
    .option(
      '--ticks <n>',
      'the most ticks to run, at 60 a second',
      wholeNumber('--ticks', 0, MAX_TICKS),
      defaults.ticks,
    )
    .option('--set <key=value>', 'change a tunable or a number in a content row; may be repeated', addSetting)
    .option('--without <ids>', 'leave out these plugins, separated by commas', commaList)
    .option('--json', 'print one JSON value');
  for (const option of host.all(flightOptions)) if (option.command === command.name()) option.declare?.(command);
  return command;
}

/** A commander parser for `--set KEY=VALUE`, which may be repeated. */
export function addSetting(text: string, earlier: TunableValues = {}): TunableValues {
  const [, key, value] = /^\s*([^=\s]+)\s*=\s*(\S+)\s*$/.exec(text) ?? ['', '', ''];
  if (key === '') throw new FourshipError(`--set takes KEY=VALUE, not ${JSON.stringify(text)}.`);
  if (!Number.isFinite(Number(value)))
    throw new FourshipError(`${key} must be a number, not ${JSON.stringify(value)}.`);
  return { ...earlier, [key]: Number(value) };
}

function pluginsFor(host: Host, without: readonly string[]): SimPlugin[] {
  const { manifest, sim } = host.get(build);
  const ids = manifest.map(({ id }) => id);
  const unknown = without.find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    throw new FourshipError(`There is no plugin "${unknown}" in this build, which has: ${ids.join(', ')}.`);
  }
  return sim.filter(({ id }) => !without.includes(id));
}

/** Flies one run to its end or its last tick. With `inspect`, it stops at the first failure that finds, or a crash. */
export async function fly(
  host: Host,
  command: Command,
  seed: number,
  inspect?: (run: Run, last: boolean) => string[],
): Promise<{ run: Run; failures: string[] }> {
  const { mode, pilots, ticks, set, without = [] } = command.opts<FlightFlags>();
  const plugins = pluginsFor(host, without);
  const plan: FlightPlan = {
    request: { seed, scenario: mode, crew: Array.from({ length: pilots }, () => ({})), tunables: set },
    ticks,
    frames: autopilotFrames,
    observers: [],
    afterwards: [],
  };
  for (const option of host.all(flightOptions)) {
    if (option.command === command.name()) await (await option.load()).default(plan, command, host);
  }

  const run = createRun(plugins, createSetup(plugins, plan.request));
  const watch = observeRun(run, plan.observers);
  const nextFrame = plan.frames(run);
  const isOver = (): boolean => run.tick >= plan.ticks || run.outcome !== 'running';
  let failures: string[] = [];
  while (!isOver() && failures.length === 0) {
    const frame = nextFrame();
    if (!frame) break;
    try {
      run.step(frame);
      failures = inspect?.(run, isOver()) ?? [];
    } catch (error) {
      if (!inspect) throw error;
      failures = [`the tick threw: ${messageOf(error)}`];
    }
    watch.frame(frame);
  }
  watch.end();
  for (const finish of plan.afterwards) {
    const line = await finish(run, failures);
    if (line !== undefined) host.get(terminal).progress(line);
  }
  // Inversify holds each run by a weak reference, and those keep their targets until the event loop turns.
  await setImmediate();
  return { run, failures };
}
