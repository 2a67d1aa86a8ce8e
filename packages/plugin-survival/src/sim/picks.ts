import type { TickContext } from '@fourship/core/sim';
import type { PickKind } from '@fourship/kit/sim';
import { outfitOf } from './pilots/outfit.ts';
import { thisWorld } from './world.ts';

/** What survival's players choose. */
export const PICK_KINDS: readonly PickKind[] = [
  {
    id: 'weapon',
    label: 'Weapon',
    of: 'pilot',
    read: ({ get }, slot) => outfitOf(get(thisWorld), slot).weapons.map(({ row }) => row.id),
  },
  {
    id: 'hull',
    label: 'Hull',
    of: 'pilot',
    read({ get }, slot) {
      const { catalogue, ships } = get(thisWorld);
      return [catalogue.hulls.rows[ships[slot].hull].id];
    },
  },
  { id: 'sector', label: 'Sector', of: 'run', read: ({ get }) => [get(thisWorld).arena.sector ?? 'unnamed'] },
];

/** The id of a boss that is on the field, or else `horde`. */
export function stageOf({ get }: TickContext): string {
  const { enemies, catalogue } = get(thisWorld);
  const boss = enemies.kind.subarray(0, enemies.count).find((kind) => catalogue.isBoss[kind] > 0);
  return boss === undefined ? 'horde' : catalogue.enemies.rows[boss].id;
}
