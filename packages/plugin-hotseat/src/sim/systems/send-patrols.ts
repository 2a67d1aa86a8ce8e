import { atan2, cos, DT, hypot, sin, tunable, type TickContext } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { briefing } from '../briefing.ts';
import { distance } from '../geometry.ts';
import { spawnPatrol, spawnRing } from '../patrols.ts';
import { chance, sortieState, wrecks } from '../state.ts';
import { haul } from '../trials.ts';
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
  description: 'Further enemies drawn by each 100 of unbanked cargo, up to 400.',
});

const HOTTEST_CARGO = 400;
/** How far into the fog enemies appear, and how far into it they give up. */
const ARRIVAL = 50;
const LEASH = 450;
const GUARDS = 6;
const GUARD_RING = 90;

/** Patrols come from the fog ahead, and cargo draws more. Those that are outrun give up. */
export function sendPatrols(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const pilot = pilots.live().at(0);
  if (!pilot) return;
  const arena = get(field);
  const sortie = state(sortieState);
  const range = tuned(sensorRange);
  const { count, x, y } = arena.enemies;
  for (let row = 0; row < count; row++)
    if (hypot(x[row] - pilot.x, y[row] - pilot.y) > range + LEASH) arena.dismiss(row);

  const heat = (tuned(cargoHeat) * Math.min(sortie.cargo, HOTTEST_CARGO)) / 100;
  const { headingX, headingY } = arena.ships[pilot.slot];
  for (
    sortie.patrolsDue += ((tuned(patrolRate) * (1 + get(briefing).round)) / 2 + heat) * DT;
    sortie.patrolsDue >= 1;
    sortie.patrolsDue--
  ) {
    const angle = atan2(headingY, headingX) + state(chance).between(-1, 1) + state(chance).between(-1, 1);
    spawnPatrol(context, pilot.x + cos(angle) * (range + ARRIVAL), pilot.y + sin(angle) * (range + ARRIVAL));
  }
}

/** A wreck's guards wake as a pilot nears it, once a sortie. */
export function wakeGuards(context: TickContext): void {
  const { get, pilots, state, tuned } = context;
  const { woken } = state(wrecks);
  const { round, sector } = get(briefing);
  for (const pilot of pilots.live()) {
    sector.wrecks.forEach((wreck, row) => {
      const gap = distance(pilot, wreck);
      if (woken[row] || gap > tuned(sensorRange) + GUARD_RING) return;
      woken[row] = 1;
      // They ring a pilot who begins the sortie at the wreck, and never land on top of one.
      if (gap > 3 * GUARD_RING) spawnRing(context, wreck, GUARD_RING, GUARDS + round);
      else spawnRing(context, pilot, 3 * GUARD_RING, GUARDS + round);
    });
  }
}
