import * as z from 'zod/mini';
import { FourshipError } from './errors.ts';
import { MAX_PILOTS } from './frames/frame.ts';
import { createHost } from './host/container.ts';
import { compareText } from './host/order.ts';
import { indexByKey, resolvePlugins } from './host/plugins.ts';
import type { Scenario, SimPlugin } from './plugin.ts';
import { crewMemberSchema, type CrewMember } from './roster.ts';
import { parse, type JsonObject, type Schema } from './schema.ts';
import { checkTunables, tunablesOf, withOverrides, type TunableValues } from './tunables.ts';

/** Everything that a run starts from, as JSON. With its frames, it is the whole run. */
export interface Setup {
  /** A whole number from 0 to 2³² − 1. */
  readonly seed: number;
  readonly scenario: string;
  readonly options: JsonObject;
  readonly crew: readonly CrewMember[];
  /** The revision of each sim plugin that takes part, by id. */
  readonly plugins: Readonly<Record<string, number>>;
  /** Every value, defaults included, so that a later change of default leaves this run alone. */
  readonly tunables: TunableValues;
  /** The rows of each content table, by key. */
  readonly content: Readonly<Record<string, readonly unknown[]>>;
  /** Whatever else a plugin starts from, by id. */
  readonly data: JsonObject;
}

/** The choices behind a new setup. The build supplies the rest. */
export interface SetupRequest extends Pick<Setup, 'seed' | 'scenario'>, Partial<Pick<Setup, 'options' | 'data'>> {
  /** One pilot, when left out. */
  readonly crew?: readonly CrewMember[];
  /** Overrides. An unknown key or a value out of bounds is refused by name. */
  readonly tunables?: TunableValues;
}

const anyObject = z.record(z.string(), z.unknown());

/** Checks a setup's shape. `createRun` checks the rest against the plugins. */
export const setupSchema: Schema<Setup> = z.object({
  seed: z.uint32(),
  scenario: z.string(),
  options: anyObject,
  crew: z.array(crewMemberSchema).check(z.maxLength(MAX_PILOTS)),
  plugins: z.record(z.string(), z.int().check(z.gte(1))),
  tunables: z.record(z.string(), z.number()),
  content: z.record(z.string(), z.array(z.unknown())),
  data: anyObject,
});

/** Finds a scenario and its plugin, or says which there are. */
export function findScenario(plugins: readonly SimPlugin[], id: string): { plugin: SimPlugin; item: Scenario } {
  const scenarios = indexByKey(
    plugins,
    'scenario',
    (plugin) => plugin.scenarios,
    (scenario) => scenario.id,
  );
  const found = scenarios.get(id);
  if (found) return found;
  const known = [...scenarios.keys()].sort(compareText).join(', ') || 'none';
  throw new FourshipError(`There is no scenario "${id}" in this build, which has: ${known}.`);
}

/** A plugin that only declares view tunables stays out of setups, so that replays do not need it. */
function simulatesAnything({
  systems,
  state,
  commands,
  scenarios,
  provides,
  content,
  crew,
  start,
  holds,
  tunables,
}: SimPlugin): boolean {
  const lists = [systems, state, commands, scenarios, provides, content, tunables?.filter(({ viewOnly }) => !viewOnly)];
  return lists.some((list) => list !== undefined && list.length > 0) || Boolean(crew ?? start ?? holds);
}

/** Fills a request out with this build's revisions, tunable values and content. */
export function createSetup(plugins: readonly SimPlugin[], request: SetupRequest): Setup {
  const build = resolvePlugins(plugins);
  const { plugin: owner, item: scenario } = findScenario(build, request.scenario);
  checkTunables(tunablesOf(build), request.tunables ?? {});
  const wanted = build.filter((plugin) => plugin === owner || (!plugin.ownScenariosOnly && simulatesAnything(plugin)));
  const host = createHost(wanted);
  const tables = wanted.flatMap(({ content = [] }) => content);
  const simulated = tunablesOf(wanted).filter(({ viewOnly }) => !viewOnly);
  const setup: Setup = {
    seed: request.seed,
    scenario: scenario.id,
    options: parse(scenario.options ?? anyObject, request.options ?? {}, `The setup for "${scenario.id}"`),
    crew: request.crew ?? [{}],
    plugins: Object.fromEntries(wanted.map(({ id, revision }) => [id, revision])),
    tunables: withOverrides(simulated, request.tunables ?? {}),
    content: Object.fromEntries(tables.map((table) => [table.key, host.all(table)])),
    data: request.data ?? {},
  };
  // Through JSON, so that the live run starts from exactly what a replay of it will.
  return parse(setupSchema, JSON.parse(JSON.stringify(setup)), 'The setup');
}
