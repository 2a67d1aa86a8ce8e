import { choosePlugins } from '@fourship/build';
import type { ServerPlugin } from '@fourship/core/server';
import { tablesOf, type PluginInfo, type SimPlugin } from '@fourship/core/sim';
import type { GoalRow, PaintRow } from '@fourship/plugin-career/contract';
import type {
  EnemyRow,
  Handicap,
  HullRow,
  MechanicRow,
  NamedRow,
  PassiveRow,
  PerkRow,
  ReactionRow,
  WaveRow,
  WeaponRow,
} from '@fourship/plugin-survival/contract';
import { project } from '../project.ts';

/** The content tables that the manual lists, by key. */
interface Rows {
  'career.goals': GoalRow;
  'career.paints': PaintRow;
  'heat.levels': NamedRow & { readonly handicap?: Handicap };
  'links.links': PerkRow;
  'relics.relics': PerkRow;
  'sectors.sectors': NamedRow;
  'survival.enemies': EnemyRow;
  'survival.hulls': HullRow;
  'survival.mechanics': MechanicRow;
  'survival.passives': PassiveRow;
  'survival.reactions': ReactionRow;
  'survival.waves': WaveRow;
  'survival.weapons': WeaponRow;
}

/** The full build, which is what the manual describes. */
export interface Game {
  readonly manifest: readonly PluginInfo[];
  readonly sim: readonly SimPlugin[];
  readonly server: readonly ServerPlugin[];
  /** A content table's rows, after every patch. */
  readonly rowsOf: <Key extends keyof Rows>(table: Key) => readonly Rows[Key][];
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
  function rowsOf<Key extends keyof Rows>(table: Key): readonly Rows[Key][] {
    const rows = tables.get(table);
    if (!rows) throw new Error(`The manual lists the table "${table}", which no plugin declares.`);
    return rows as Rows[Key][];
  }
  return { manifest, sim, server: await load<ServerPlugin>('server'), rowsOf };
}
