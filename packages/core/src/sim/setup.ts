import * as z from 'zod/mini';
import { checkPatches } from './check-patches.ts';
import { FourshipError } from './errors.ts';
import { MAX_PILOTS } from './frames/frame.ts';
import { createHost } from './host/container.ts';
import { compareText } from './host/order.ts';
import { indexByKey, resolvePlugins } from './host/plugins.ts';
import { rowWith } from './keys/content-keys.ts';
import { isSwitchedOn, modesOn, rowsOn, switchesOff } from './keys/switches.ts';
import type { Scenario, SimPlugin } from './plugin.ts';
import { crewMemberSchema, type CrewMember } from './roster.ts';
import { parse, type JsonObject, type Schema } from './schema.ts';
import { tunablesOf, withOverrides, type Origin, type TunableValues } from './tunables.ts';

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
  /** Which live values it was made from, for reports. The simulation never reads it. */
  readonly origin?: Origin;
  /** The switches that were off, if any were. A row that is missing may then be no mistake. */
  readonly switchedOff?: readonly string[];
}

/** The choices behind a new setup. The build supplies the rest. */
export interface SetupRequest
  extends Pick<Setup, 'seed' | 'scenario'>, Partial<Pick<Setup, 'options' | 'data' | 'origin'>> {
  /** One pilot, when left out. */
  readonly crew?: readonly CrewMember[];
  /** Overrides, of any of `keysOf` the build. An unknown key or a value out of bounds is refused by name. */
  readonly tunables?: TunableValues;
  /** For a run that only bots fly: it starts even if its mode, or the plugin with that mode, is switched off. */
  readonly evenIfOff?: boolean;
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
  switchedOff: z.optional(z.array(z.string())),
  origin: z.optional(z.object({ revision: z.int(), sides: z.optional(z.record(z.string(), z.enum(['on', 'off']))) })),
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
export function simulatesAnything({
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

/** A plugin's id, and those of all that it requires. */
function withRequired(build: readonly SimPlugin[], { id, requires = [] }: SimPlugin): string[] {
  return [id, ...build.filter((other) => requires.includes(other.id)).flatMap((other) => withRequired(build, other))];
}

/** `createSetup`, for values that have been checked. */
export function assembleSetup(plugins: readonly SimPlugin[], request: SetupRequest): Setup {
  const build = resolvePlugins(plugins);
  const { plugin: owner, item: scenario } = findScenario(build, request.scenario);
  const values = request.tunables ?? {};
  if (!request.evenIfOff && !modesOn(build, values).includes(scenario.id)) {
    throw new FourshipError(`${scenario.label} is switched off for now.`, {
      code: 'switched-off',
      values: { mode: scenario.id },
    });
  }
  const needed = withRequired(build, owner);
  const wanted = build
    .filter(({ id }) => needed.includes(id) || isSwitchedOn(values, 'plugin', id))
    .filter((plugin) => plugin === owner || (!plugin.ownScenariosOnly && simulatesAnything(plugin)));
  const host = createHost(wanted);
  const declared = wanted.flatMap(({ content = [] }) => content);
  checkPatches(wanted, declared, host);
  const tables = declared.filter(({ viewOnly }) => !viewOnly);
  const simulated = tunablesOf(wanted).filter(({ viewOnly }) => !viewOnly);
  const content = Object.fromEntries(
    tables.map((table) => [table.key, host.all(table).map((row) => rowWith(host, table, row, values))]),
  );
  const off = switchesOff(values);
  const setup: Setup = {
    seed: request.seed,
    scenario: scenario.id,
    options: parse(scenario.options ?? anyObject, request.options ?? {}, `The setup for "${scenario.id}"`),
    crew: request.crew ?? [{}],
    plugins: Object.fromEntries(wanted.map(({ id, revision }) => [id, revision])),
    tunables: withOverrides(simulated, values),
    content: rowsOn(tables, content, values),
    data: request.data ?? {},
    origin: request.origin,
    switchedOff: off.length > 0 ? off : undefined,
  };
  // Through JSON, so that the live run starts from exactly what a replay of it will.
  return parse(setupSchema, JSON.parse(JSON.stringify(setup)), 'The setup');
}
