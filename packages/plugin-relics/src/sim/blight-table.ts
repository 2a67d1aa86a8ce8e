import { defineTable, type Slice, type Table } from '@fourship/core/sim';
import type { Enemies } from '@fourship/plugin-survival/contract';

const COLUMNS = {
  /** The enemy's id, and the row where it last was. */
  id: 'u32',
  row: 'u16',
  owner: 'u8',
  /** The game time at which it wears off. */
  until: 'u32',
} as const;

/** Who is poisoned. */
export type Blighted = Table<typeof COLUMNS>;

/** Its size bounds how far poison can spread. */
export const blighted: Slice<Blighted> = defineTable('relics.blighted', 160, COLUMNS);

/** The row in the horde of a poisoned enemy, or −1 when it has gone. A row only ever moves down. */
export function rowOfBlighted({ id, row }: Blighted, entry: number, enemies: Enemies): number {
  return enemies.count === 0 ? -1 : enemies.id.lastIndexOf(id[entry], Math.min(row[entry], enemies.count - 1));
}
