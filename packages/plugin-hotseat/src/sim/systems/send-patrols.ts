import { atan2, cos, DT, hypot, sin, tunable, type TickContext } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { balance } from '../balance.ts';
import { briefing } from '../briefing.ts';
import { distance } from '../geometry.ts';
import { spawnPatrol, spawnRing } from '../patrols.ts';
import { chance, sortieState, wrecks } from '../state.ts';
import { haul, hoard } from '../trials.ts';
import { sensorRange } from './scan-sector.ts';

/** How thick the patrols are. */
export const patrolRate = tunable('Hotseat.PATROL_RATE', {
  label: 'Patrols',
  group: 'Hotseat',
  unit: 'enemies/s',
  default: 2.5,
  min: 0,
  max: 10,
  trial: haul,
  description: 'Enemies that come out of the fog in the first round. Each later round adds half as many again.',
});

/** How much cargo adds to that. */
export const cargoHeat = tunable('Hotseat.CARGO_HEAT', {
  label: 'Cargo heat',
  group: 'Hotseat',
  unit: 'enemies/s',
  default: 3,
  min: 0,
  max: 10,
  trial: haul,
  description: 'Further enemies drawn by each 100 of unbanked cargo, up to the hottest cargo.',
});

/** Where cargo stops adding to that. */
export const hottestCargo = tunable('Hotseat.HOTTEST_CARGO', {
  label: 'Hottest cargo',
  group: 'Hotseat',
  unit: 'cargo',
  default: 400,
  min: 0,
  max: 2000,
  integer: true,
  trial: hoard,
  description: 'Unbanked cargo beyond this draws no further enemies.',
});

/** How well a wreck is guarded. */
export const wreckGuards = tunable('Hotseat.WRECK_GUARDS', {
  label: 'Wreck guards',
  group: 'Hotseat',
  unit: 'enemies',
  default: 6,
  min: 0,
  max: 30,
  integer: true,
  trial: haul,
  description: 'The enemies that wake at a wreck. Each round adds one, the first included.',
});

/** Patrols come from the fog ahead, and cargo draws more. Those that are outrun give up. */
export function sendPatrols(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const pilot = pilots.live().at(0);
  if (!pilot) return;
  const arena = get(field);
  const sortie = state(sortieState);
  const { arrival, leash, patrolGrowth } = get(balance);
  const range = tuned(sensorRange);
  const { count, x, y } = arena.enemies;
  for (let row = 0; row < count; row++)
    if (hypot(x[row] - pilot.x, y[row] - pilot.y) > range + leash) arena.dismiss(row);

  const heat = (tuned(cargoHeat) * Math.min(sortie.cargo, tuned(hottestCargo))) / 100;
  const { headingX, headingY } = arena.ships[pilot.slot];
  for (
    sortie.patrolsDue += (tuned(patrolRate) * (1 + patrolGrowth * (get(briefing).round - 1)) + heat) * DT;
    sortie.patrolsDue >= 1;
    sortie.patrolsDue--
  ) {
    const angle = atan2(headingY, headingX) + state(chance).between(-1, 1) + state(chance).between(-1, 1);
    spawnPatrol(context, pilot.x + cos(angle) * (range + arrival), pilot.y + sin(angle) * (range + arrival));
  }
}

/** A wreck's guards wake as a pilot nears it, once a sortie. */
export function wakeGuards(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const { woken } = state(wrecks);
  const { round, sector } = get(briefing);
  const { guardRing, guardsPerRound } = get(balance);
  const guards = tuned(wreckGuards) + guardsPerRound * round;
  for (const pilot of pilots.live()) {
    sector.wrecks.forEach((wreck, row) => {
      const gap = distance(pilot, wreck);
      if (woken[row] || gap > tuned(sensorRange) + guardRing) return;
      woken[row] = 1;
      // They ring a pilot who begins the sortie at the wreck, and never land on top of one.
      if (gap > 3 * guardRing) spawnRing(context, wreck, guardRing, guards);
      else spawnRing(context, pilot, 3 * guardRing, guards);
    });
  }
}
