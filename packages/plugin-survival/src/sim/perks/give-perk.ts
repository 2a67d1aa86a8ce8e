import type { Pilot } from '@fourship/core/sim';
import { alterBuild } from '../pilots/equip.ts';
import { outfitOf } from '../pilots/outfit.ts';
import { hasRow } from '../row-set.ts';
import type { World } from '../world.ts';
import { heldRows, type PerkFamily } from './families.ts';

export function canTakePerk({ kind, racks }: PerkFamily, slot: number, row: number): boolean {
  const rack = racks[slot];
  const place = rack.rows.indexOf(row);
  return rack.count < kind.most && !hasRow(rack.barred, row) && (place < 0 || place >= rack.count);
}

/** In a full rack, it takes the last place. */
export function givePerk(world: World, family: PerkFamily, slot: number, row: number): void {
  const rack = family.racks[slot];
  if (heldRows(rack).includes(row)) return;
  alterBuild(world, slot, () => {
    rack.count = Math.min(family.kind.most, rack.count + 1);
    rack.rows[rack.count - 1] = row;
    rack.memory[rack.count - 1] = 0;
  });
  const perk = outfitOf(world, slot).perks.find((held) => held.row === family.rows[row]);
  if (perk) family.behaviours[row].taken?.(world.field, perk, world.context.pilots.slots[slot]);
}

export function grantCard({ hands, families, progress, context }: World, { slot }: Pilot, kind?: string): void {
  hands[slot].due++;
  const family = families.find((each) => each.kind.id === kind);
  if (!family) return;
  family.racks[slot].owed++;
  // It stops a crew as a batch does, so the next batch keeps its distance.
  progress.lastBatchTime = context.time;
}
