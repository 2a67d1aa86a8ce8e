import { build, createHost, defineService, type Host, type Service } from '@fourship/core/sim';
import { hulls, weapons, type HullRow, type WeaponRow } from '@fourship/plugin-survival/contract';

/** The hulls and weapons of this build. */
export interface Catalogue {
  readonly hulls: readonly HullRow[];
  /** Evolutions are earned in a run, so they are not here. */
  readonly weapons: readonly WeaponRow[];
}

/** The hangar provides this to its own screens. */
export const catalogue: Service<Catalogue> = defineService('hangar.catalogue');

/** Gathers what every plugin adds to an ordinary run, so a stranger's hull with a price is on sale too. */
export function readCatalogue(host: Host): Catalogue {
  const content = createHost(host.get(build).sim.filter(({ ownScenariosOnly }) => !ownScenariosOnly));
  return { hulls: content.all(hulls), weapons: content.all(weapons).filter(({ evolves }) => !evolves) };
}

/** The rows that are free from the start or have been bought. */
export function ownedOf<Row extends HullRow | WeaponRow>(rows: readonly Row[], bought: readonly string[]): Row[] {
  return rows.filter(({ id, price }) => !price || bought.includes(id));
}
