import { DT, tunable, type TickContext } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { briefing } from '../briefing.ts';
import { gapTo } from '../geometry.ts';
import { recordDeed, sortieState } from '../state.ts';
import { haul, siege } from '../trials.ts';

/** How near a beacon must be to take cargo. */
export const beaconReach = tunable('Hotseat.BEACON_REACH', {
  label: 'Beacon reach',
  group: 'Hotseat',
  unit: 'units',
  default: 90,
  min: 40,
  max: 200,
  trial: haul,
  description: 'How near a pilot must fly to a beacon to bank their cargo.',
});

/** How fast a beacon mends. */
export const beaconRepair = tunable('Hotseat.BEACON_REPAIR', {
  label: 'Beacon repair',
  group: 'Hotseat',
  unit: 'hp/s',
  default: 25,
  min: 0,
  max: 100,
  trial: siege,
  description: 'How fast a beacon mends the hull of a pilot within its reach.',
});

/** A beacon banks all that a pilot carries, and mends their hull for as long as they stay. */
export function bankCargo(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const sortie = state(sortieState);
  for (const pilot of pilots.live()) {
    if (gapTo(pilot, get(briefing).sector.beacons) > tuned(beaconReach)) continue;
    get(field).heal(pilot, tuned(beaconRepair) * DT);
    if (sortie.cargo === 0) continue;
    recordDeed(context, 'bank', 0, sortie.cargo);
    sortie.banked += sortie.cargo;
    sortie.cargo = 0;
  }
}
