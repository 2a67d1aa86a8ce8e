import type { ContentRow } from '../content.ts';
import { FourshipError } from '../errors.ts';
import { indexByKey, resolvePlugins } from '../host/plugins.ts';
import type { Scenario, SimPlugin } from '../plugin.ts';
import { parse } from '../schema.ts';
import { findScenario, setupSchema, type Setup } from '../setup.ts';
import { checkTunables, tunablesOf, type Tunable } from '../tunables.ts';

/** A setup that has been checked against a build. */
export interface CheckedSetup {
  readonly setup: Setup;
  /** Those that take part, each after those that it requires. */
  readonly plugins: readonly SimPlugin[];
  readonly scenario: Scenario;
  /** Those that the setup has a value for. One declared since then stays at its default. */
  readonly tunables: readonly Tunable[];
  readonly content: ReadonlyMap<string, readonly ContentRow[]>;
  readonly data: ReadonlyMap<string, unknown>;
}

/** A setup may come from a file or a socket, so all of it is checked like any other input. */
export function readSetup(build: readonly SimPlugin[], unchecked: Setup): CheckedSetup {
  const setup = parse(setupSchema, unchecked, 'The setup');
  const plugins = pluginsTakingPart(resolvePlugins(build), setup);
  const scenario = findScenario(plugins, setup.scenario).item;
  if (scenario.options) parse(scenario.options, setup.options, `The setup for "${scenario.id}"`);
  const declared = tunablesOf(plugins);
  checkTunables(declared, setup.tunables);
  const data = new Map<string, unknown>();
  for (const plugin of plugins) {
    if (!plugin.data) continue;
    data.set(plugin.id, parse(plugin.data.schema, setup.data[plugin.id] ?? {}, `The setup's data for "${plugin.id}"`));
  }
  const tunables = declared.filter(({ key }) => Object.hasOwn(setup.tunables, key));
  return { setup, plugins, scenario, tunables, content: readContent(plugins, setup), data };
}

function pluginsTakingPart(build: readonly SimPlugin[], setup: Setup): SimPlugin[] {
  const wanted = Object.entries(setup.plugins).map(([id, revision]) => {
    const plugin = build.find((candidate) => candidate.id === id);
    if (!plugin)
      throw new FourshipError(`This run needs the plugin "${id}", which is not in this build.`, {
        code: 'missing-plugin',
        values: { plugin: id },
      });
    if (revision <= plugin.revision) return plugin;
    throw new FourshipError(
      `This run needs revision ${revision} of the plugin "${id}", but this build has ${plugin.revision}: update the game.`,
      { code: 'newer-plugin', values: { plugin: id } },
    );
  });
  return resolvePlugins(wanted);
}

/** Whoever patched a row knows its id, and not its place. */
function nameRow(row: unknown, index: number, key: string): string {
  const id = (row as Partial<ContentRow> | null)?.id;
  return typeof id === 'string' ? `The row "${id.slice(0, 64)}" of "${key}"` : `Row ${index + 1} of "${key}"`;
}

function readContent(plugins: readonly SimPlugin[], setup: Setup): Map<string, ContentRow[]> {
  const tables = indexByKey(
    plugins,
    'content table',
    ({ content }) => content,
    ({ key }) => key,
  );
  const content = new Map<string, ContentRow[]>([...tables.keys()].map((key) => [key, []]));
  for (const [key, unchecked] of Object.entries(setup.content)) {
    const table = tables.get(key)?.item;
    if (!table) throw new FourshipError(`The setup has a content table "${key}", which none of its plugins declares.`);
    const rows = unchecked.map((row, index) => parse(table.schema, row, nameRow(row, index, key)));
    const ids = new Set<string>();
    for (const { id } of rows) {
      if (ids.has(id)) throw new FourshipError(`"${key}" has two rows with the id "${id}": rename one.`);
      ids.add(id);
    }
    content.set(key, rows);
  }
  return content;
}
