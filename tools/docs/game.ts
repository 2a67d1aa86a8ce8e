import { choosePlugins } from '@fourship/build';
import type { ServerPlugin } from '@fourship/core/server';
import { tablesOf, type PluginInfo, type SimPlugin } from '@fourship/core/sim';
import { project } from '../project.ts';

/** The full build, which is what the manual describes. */
export interface Game {
  readonly manifest: readonly PluginInfo[];
  readonly sim: readonly SimPlugin[];
  readonly server: readonly ServerPlugin[];
  /** A content table's rows, after every patch. */
  readonly rowsOf: <Row>(table: string) => readonly Row[];
}

export async function loadGame(): Promise<Game> {
  const manifest = choosePlugins(project);
  const load = <Plugin>(entry: string): Promise<Plugin[]> =>
    Promise.all(
      manifest
        .filter(({ entries }) => entries.includes(entry))
        .map(async ({ name }) => ((await import(`${name}/${entry}`)) as { default: Plugin }).default),
    );
  const sim = await load<SimPlugin>('sim');
  const tables = tablesOf(sim);
  function rowsOf<Row>(table: string): readonly Row[] {
    const rows = tables.get(table);
    if (!rows) throw new Error(`The manual lists the table "${table}", which no plugin declares.`);
    return rows as Row[];
  }
  return { manifest, sim, server: await load<ServerPlugin>('server'), rowsOf };
}
