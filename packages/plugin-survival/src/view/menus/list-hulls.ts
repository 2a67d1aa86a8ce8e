import type { Host } from '@fourship/core/sim';
import type { ListHulls } from '@fourship/kit/view';
import { art, hulls, type HullRow, type Loadout } from '../../contract/index.ts';

/** Survival's hulls, for screens that know nothing of survival. */
export function listHulls(host: Host): ListHulls {
  return ({ content }) =>
    ((content[hulls.key] ?? []) as HullRow[]).map((row) => ({
      id: row.id,
      name: row.name,
      outline: host.get(art).outline(row),
      isUnlocked: ({ unlockedHulls }: Loadout) => !row.price || (unlockedHulls?.includes(row.id) ?? true),
    }));
}
