import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, total, win } from './define-goals.ts';

/** The top of the ladder is not to be had on easy. */
function winAt(heat: number, isEarnest = false): ReturnType<typeof win> {
  return win({ atLeast: { heat }, needs: ['heat'], ...(isEarnest && { atMost: { 'difficulty:easy': 0 } }) });
}

// prettier-ignore
export const HEAT: readonly GoalRow[] = group(msg('Heat'), [
  ['warming-up', msg('Warming up'), msg('Win a mission at heat 1 or more.'), winAt(1), 'paint:kindling'],
  ['simmer', msg('Simmer'), msg('Win a mission at heat 2 or more.'), winAt(2), 'paint:copper'],
  ['rolling-boil', msg('Rolling boil'), msg('Win a mission at heat 3 or more.'), winAt(3), 'paint:steam'],
  ['fever-pitch', msg('Fever pitch'), msg('Win a mission at heat 5 or more, on normal or hard.'), winAt(5, true), 'paint:fever'],
  ['white-heat', msg('White heat'), msg('Win a mission at heat 7 or more, on normal or hard.'), winAt(7, true), 'paint:white-heat'],
  ['meltdown', msg('Meltdown'), msg('Win a mission at heat 10, on normal or hard.'), winAt(10, true), 'paint:supernova', 1000],
  ['heatwave', msg('Heatwave'), msg('Win at heat 2 or more in {target} different sectors.'), total('sectors-won:2', 5, { needs: ['heat', 'sectors'] }), 'paint:sirocco'],
  ['tempered', msg('Tempered'), msg('Win at heat 1 or more in {target} different hulls.'), total('hulls-won:1', 6, { needs: ['heat'] }), 'paint:tempered'],
]);
