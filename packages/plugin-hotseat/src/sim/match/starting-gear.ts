import type { Setup } from '@fourship/core/sim';
import { refusal } from '@fourship/kit/sim';
import { hulls, weapons, type HullRow, type WeaponRow } from '@fourship/plugin-survival/contract';

/** The hulls and first weapons that an opening draws on. Plugins may have removed every one, and then it refuses. */
export function startingGear({ content }: Setup): { hulls: readonly HullRow[]; weapons: readonly WeaponRow[] } {
  const gear = {
    hulls: content[hulls.key] as readonly HullRow[],
    weapons: (content[weapons.key] as readonly WeaponRow[]).filter(({ aimed, evolves }) => !aimed && !evolves),
  };
  if (gear.hulls.length > 0 && gear.weapons.length > 0) return gear;
  throw refusal('no-starting-gear', 'A hotseat match needs at least one hull and one automatic weapon to choose from.');
}
