import { build, isSwitchedOn, type Host, type JsonObject } from '@fourship/core/sim';
import { storage } from '@fourship/core/view';
import { composeSlot } from '@fourship/kit/sim';
import { liveValues, whyLocked } from '@fourship/kit/view';
import { OPEN, sectors, type SectorRow } from '../../sim/sectors.ts';

/** Where the player's sector is kept. */
export const SECTOR_KEY = 'sectors/sector';

/** The modes that fly where the player last chose. The address can put any of survival's in a sector. */
export const REMEMBERED_IN: readonly string[] = ['mission', 'endless'];

/** The sectors that a run could start in now. */
export function sectorsOn(host: Host): SectorRow[] {
  const { values } = liveValues(host);
  const rows = composeSlot(host.get(build).sim, sectors).all(sectors);
  const isOn = (id: string): boolean =>
    isSwitchedOn(values, 'plugin', 'sectors') && isSwitchedOn(values, sectors.key, id);
  return rows.filter(({ id }) => id === OPEN || isOn(id));
}

/** The sector that the player last chose, unless it has gone since or is locked. */
async function chosenSector(host: Host): Promise<string> {
  const stored = await host.get(storage).read(SECTOR_KEY);
  return sectorsOn(host).find(({ id }) => id === stored && host.get(whyLocked)('sector', id) === undefined)?.id ?? OPEN;
}

/** The address's `sector`, or else the player's. A run in open space names none, as it never has. */
export async function sectorOptions(host: Host, scenario: string, query: URLSearchParams): Promise<JsonObject> {
  const named = query.get('sector')?.trim() ?? '';
  const sector = named || (REMEMBERED_IN.includes(scenario) ? await chosenSector(host) : OPEN);
  return sector === OPEN ? {} : { sector };
}
