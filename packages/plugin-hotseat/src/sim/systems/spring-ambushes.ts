import { tunable, type TickContext } from '@fourship/core/sim';
import { balance } from '../balance.ts';
import { briefing } from '../briefing.ts';
import { distance } from '../geometry.ts';
import { spawnRing } from '../patrols.ts';
import { ambushes, recordDeed, sortieState } from '../state.ts';
import { trap } from '../trials.ts';

/** How near an ambush springs. */
export const ambushRadius = tunable('Hotseat.AMBUSH_RADIUS', {
  label: 'Ambush radius',
  group: 'Hotseat',
  unit: 'units',
  default: 130,
  min: 60,
  max: 220,
  trial: trap,
  description: 'How near a rival with cargo must fly to spring an ambush.',
});

/** What an ambush takes. */
export const ambushTake = tunable('Hotseat.AMBUSH_TAKE', {
  label: 'Ambush take',
  group: 'Hotseat',
  unit: 'share',
  default: 0.4,
  min: 0,
  max: 1,
  trial: trap,
  description: 'The share of a victim’s unbanked cargo that an ambush banks for the seat that hid it.',
});

/** How many enemies an ambush holds. */
export const ambushers = tunable('Hotseat.AMBUSHERS', {
  label: 'Ambushers',
  group: 'Hotseat',
  unit: 'enemies',
  default: 9,
  min: 0,
  max: 30,
  integer: true,
  trial: trap,
  description: 'The enemies that ring a pilot who springs an ambush.',
});

/** A rival's ambush waits for a pilot with cargo, takes its share and lets loose a ring of enemies. */
export function springAmbushes(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const { seat, ambushes: armed } = get(briefing);
  const { sprung } = state(ambushes);
  const sortie = state(sortieState);
  for (const pilot of pilots.live()) {
    armed.forEach((ambush, row) => {
      if (sprung[row] || ambush.owner === seat || sortie.cargo === 0 || distance(pilot, ambush) > tuned(ambushRadius))
        return;
      const taken = Math.floor(sortie.cargo * tuned(ambushTake));
      sprung[row] = 1;
      sortie.cargo -= taken;
      recordDeed(context, 'ambushed', row, taken);
      spawnRing(context, pilot, get(balance).ambusherRing, tuned(ambushers));
    });
  }
}
