import { ticksIn } from '@fourship/core/sim';
import plugins from 'virtual:fourship/sim';
import { framesFrom, keysAndMouse, noise, sticks } from '../../packages/plugin-replay/src/proofs/hands.fixture.ts';
import { record } from '../../packages/plugin-replay/src/sim/flights.fixture.ts';

const CASES = [
  { name: 'keyboard and mouse', pilots: 1, hands: keysAndMouse },
  { name: 'analogue sticks', pilots: 4, hands: sticks },
  { name: 'random on every axis', pilots: 4, hands: noise },
];

/** The file sizes of 15 minutes of endless. */
export function measureSizes(): { name: string; pilots: number; ticks: number; bytes: number; headerBytes: number }[] {
  return CASES.map(({ name, pilots, hands }) => {
    const { run, file, pieces } = record({
      plugins,
      scenario: 'endless',
      crew: Array.from({ length: pilots }, () => ({})),
      ticks: ticksIn(15 * 60),
      tunables: { 'Pilot.DAMAGE_TAKEN': 0 },
      frames: framesFrom(hands),
    });
    return { name, pilots, ticks: run.tick, bytes: file.length, headerBytes: pieces[0].length };
  });
}
