import { summariser, type Contribution, type Pilot, type PilotSummary, type TickContext } from '@fourship/core/sim';
import { formatNumber, readFigures } from '@fourship/kit/sim';
import { outfitOf } from './pilots/outfit.ts';
import { detailPilot, otherDamage } from './results.ts';
import { thisWorld } from './world.ts';

function summarisePilot(context: TickContext, { slot, x, y }: Pilot): PilotSummary {
  const world = context.get(thisWorld);
  const { hp, level, kills, hull } = world.ships[slot];
  const weapons = outfitOf(world, slot).weapons.map(({ row, level, tally }) => ({
    id: row.id,
    name: row.name,
    level,
    damage: Math.round(world.builds[slot].damage[tally]),
  }));
  const others = otherDamage(world, slot).map(({ label, value }) => ({ label, value: formatNumber(value) }));
  const stats = [...detailPilot(context, slot).lines, ...others];
  return { slot, x, y, hp, level, kills, hull: world.catalogue.hulls.rows[hull].id, weapons, stats };
}

/** Fills in the released summary, which `--json` and `window.fourship` still carry. */
export const releasedSummary: Contribution = summariser.provide(() => (context) => {
  const { enemies, peakEnemies, bosses } = readFigures(context);
  const pilots = context.pilots.slots.filter(({ present }) => present).map((pilot) => summarisePilot(context, pilot));
  return { enemies, peakEnemies, bosses, pilots };
});
