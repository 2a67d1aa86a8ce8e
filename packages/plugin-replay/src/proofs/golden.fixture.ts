import { joinCommand, leaveCommand, tuneCommand } from '@fourship/core/sim';
import type { record } from '../sim/flights.fixture.ts';

/** The committed replays of the real game: how each is flown, and how many pilots it has. */
export const GOLDEN: { name: string; pilots: number; flight: Parameters<typeof record>[0] }[] = [
  { name: 'one-pilot', pilots: 1, flight: { seed: 1, ticks: 3600, crew: [{ name: 'Ada' }] } },
  {
    // It begins from a snapshot, as a run that was taken over does.
    name: 'two-pilots',
    pilots: 2,
    flight: { seed: 2, scenario: 'endless', skip: 3000, ticks: 5430, crew: [{}, { bot: true }] },
  },
  {
    name: 'four-pilots',
    pilots: 4,
    flight: {
      seed: 4,
      ticks: 3600,
      crew: [{}, {}, {}],
      // Late in the schedule, where more of the rules are at work.
      data: { survival: { startSecond: 280 } },
      tunables: { 'Pilot.DAMAGE_TAKEN': 0.2 },
      commands: {
        500: [joinCommand.create({ name: 'Zoë' })],
        1500: [tuneCommand.create({ 'CoopTether.TETHER_RADIUS': 200 })],
        3000: [leaveCommand.create({ slot: 1 })],
      },
    },
  },
];

export const goldenFile = (name: string) => new URL(`../../samples/golden-${name}.fsreplay`, import.meta.url);
