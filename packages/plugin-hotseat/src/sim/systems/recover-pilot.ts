import { ticksIn, tunable, type TickContext } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { balance } from '../balance.ts';
import { recordDeed, sortieState } from '../state.ts';
import { sittingDuck } from '../trials.ts';

/** What going down costs. */
export const downLoss = tunable('Hotseat.DOWN_LOSS', {
  label: 'Cargo lost when down',
  group: 'Hotseat',
  unit: 'share',
  default: 0.5,
  min: 0,
  max: 1,
  trial: sittingDuck,
  description: 'The share of unbanked cargo that a pilot loses by going down.',
});

/** How long going down lasts. */
export const repairSeconds = tunable('Hotseat.REPAIR_SECONDS', {
  label: 'Time down',
  group: 'Hotseat',
  unit: 's',
  default: 2,
  min: 0.5,
  max: 8,
  trial: sittingDuck,
  description: 'How long a pilot who goes down waits before flying on.',
});

/** Going down costs cargo and a moment, and never the turn. The pilot comes back with room to breathe. */
export function recoverPilot(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const sortie = state(sortieState);
  const pilot = pilots.present.at(0);
  if (!pilot?.down) return;
  if (sortie.repairTicks === 0) {
    const lost = Math.floor(sortie.cargo * tuned(downLoss));
    sortie.cargo -= lost;
    sortie.repairTicks = ticksIn(tuned(repairSeconds));
    recordDeed(context, 'down', 0, lost);
  } else if (--sortie.repairTicks === 0) {
    const arena = get(field);
    const { count, rows } = arena.within(pilot.x, pilot.y, get(balance).clearedRadius);
    for (let index = 0; index < count; index++) arena.dismiss(rows[index]);
    arena.revive(pilot);
    arena.heal(pilot, arena.readout(pilot.slot).maxHp);
  }
}
