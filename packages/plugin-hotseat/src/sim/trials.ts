import { EMPTY_FRAME, type Frame, type Run, type Trial } from '@fourship/core/sim';
import type { Briefing } from './briefing.ts';
import { sortieFrames } from './navigator.ts';
import { SORTIE } from './state.ts';

function trial(
  id: string,
  label: string,
  ticks: number,
  hotseat: Partial<Briefing>,
  frames: (run: Run) => () => Frame,
): Trial {
  return { id: `hotseat.${id}`, label, ticks, scenario: SORTIE, data: { hotseat }, frames };
}

const drift = (): (() => Frame) => () => EMPTY_FRAME;

function sitStill(run: Run): () => Frame {
  const next = sortieFrames(run);
  return () => ({ inputs: [], commands: next().commands });
}

/** An ordinary first sortie. */
export const haul: Trial = trial('haul', 'A bot gathers cargo and banks it', 2700, {}, sortieFrames);

/** The sortie in which stakes and handicaps show. */
export const lastRound: Trial = trial(
  'last-round',
  'A bot in last place flies the final round',
  900,
  { round: 9, trailing: true },
  sortieFrames,
);

/** A pilot who is sure to go down. */
export const sittingDuck: Trial = trial(
  'sitting-duck',
  'A laden pilot sits still in a late round',
  1800,
  { round: 5, cargo: 400, start: { x: 2400, y: 2400 } },
  sitStill,
);

const POST = { x: 0, y: 0 };

/** A pilot who is sure to be hurt within a beacon's reach. */
export const siege: Trial = trial(
  'siege',
  'A pilot sits still at a beacon in a late round',
  1800,
  { round: 5, start: POST, sector: { size: 3000, beacons: [POST], wrecks: [{ x: 300, y: 0 }], sites: [] } },
  sitStill,
);

/** Ambushes at every distance that the radius can be set to. */
export const trap: Trial = trial(
  'trap',
  'A laden pilot starts among a rival’s ambushes',
  300,
  {
    round: 2,
    cargo: 400,
    start: { x: 2400, y: 2400 },
    ambushes: Array.from({ length: 17 }, (_, index) => ({
      x: 2345 - 10 * index,
      y: 2400,
      owner: 1,
      spotted: false,
      hiddenAt: -1,
    })),
  },
  drift,
);

/** More cargo than the patrols take notice of. */
export const hoard: Trial = trial('hoard', 'A pilot drifts with a hoard of cargo', 300, { cargo: 1000 }, drift);
