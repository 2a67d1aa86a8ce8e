import {
  isSwitchedOn,
  type ContentRow,
  type ContentTable,
  type TunableValues,
  keysFor,
  tablesOf,
  usableValues,
  type SimPlugin,
} from '@fourship/core/sim';
import { hulls, weapons, type HullRow, type WeaponRow } from '@fourship/plugin-survival/contract';

/** The hulls and weapons of this build. */
export interface Catalogue {
  readonly hulls: readonly HullRow[];
  /** Evolutions are earned in a run, so they are not here. */
  readonly weapons: readonly WeaponRow[];
}

/** Gathers what every plugin adds to an ordinary run, so a stranger's hull with a price is on sale too. */
export function readCatalogue(sim: readonly SimPlugin[], values: TunableValues = {}): Catalogue {
  const content = tablesOf(
    sim.filter(({ id, ownScenariosOnly }) => !ownScenariosOnly && isSwitchedOn(values, 'plugin', id)),
    usableValues(keysFor(sim, values), values),
  );
  const rowsOf = <Row extends ContentRow>(table: ContentTable<Row>): Row[] =>
    ((content.get(table.key) ?? []) as Row[]).filter(({ id }) => isSwitchedOn(values, table.key, id));
  return { hulls: rowsOf(hulls), weapons: rowsOf(weapons).filter(({ evolves }) => !evolves) };
}

/** The rows that are free from the start or have been bought. */
export function ownedOf<Row extends HullRow | WeaponRow>(rows: readonly Row[], bought: readonly string[]): Row[] {
  return rows.filter(({ id, price }) => !price || bought.includes(id));
}
