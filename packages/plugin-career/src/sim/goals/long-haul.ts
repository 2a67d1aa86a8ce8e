import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, total } from './define-goals.ts';

const IN_TIME = { unit: 'seconds' } as const;

/** Spread over the first day of flying, and a little beyond. */
// prettier-ignore
export const LONG_HAUL: readonly GoalRow[] = group(msg('The long haul'), [
  ['licensed', msg('Licensed'), msg('Fly for {minutes} minutes.'), total('seconds', 1800, IN_TIME), 'relic:stopwatch'],
  ['logbook', msg('Logbook'), msg('Fly for {hours} hours.'), total('seconds', 18_000, IN_TIME), 'paint:dawn'],
  ['double-shift', msg('Double shift'), msg('Fly for {hours} hours.'), total('seconds', 43_200, IN_TIME), 'paint:dusk'],
  ['night-watch', msg('Night watch'), msg('Fly for {hours} hours.'), total('seconds', 54_000, IN_TIME), 'paint:lantern'],
  ['sleepless', msg('Sleepless'), msg('Fly for {hours} hours.'), total('seconds', 68_400, IN_TIME), 'paint:moonlight'],
  ['round-the-clock', msg('Round the clock'), msg('Fly for {hours} hours.'), total('seconds', 86_400, IN_TIME), 'paint:aurora'],
  ['thinning-the-herd', msg('Thinning the herd'), msg('Make {target, number} kills.'), total('kills', 20_000), 'relic:grudge'],
  ['exterminator', msg('Exterminator'), msg('Make {target, number} kills.'), total('kills', 1_000_000), 'paint:venom'],
  ['extinction-event', msg('Extinction event'), msg('Make {target, number} kills.'), total('kills', 3_500_000), 'paint:meteor'],
  ['giant-killer', msg('Giant killer'), msg('Defeat {target} bosses.'), total('bosses', 60), 'paint:royal'],
  ['regicide', msg('Regicide'), msg('Defeat {target} bosses.'), total('bosses', 200), 'paint:crown'],
  ['big-game', msg('Big game'), msg('Kill {target, number} elites.'), total('elites', 500), 'paint:tiger'],
  ['apex', msg('Apex predator'), msg('Kill {target, number} elites.'), total('elites', 1000), 'paint:orca'],
  ['blink', msg('Blink and miss it'), msg('Warp {target, number} times.'), total('warps', 2500), 'paint:ultraviolet'],
  ['here-and-there', msg('Here, there and everywhere'), msg('Warp {target, number} times.'), total('warps', 7500), 'paint:quantum'],
  ['run-in', msg('Run in'), msg('Fly {target, number} kilometres.'), total('kilometres', 1000), 'paint:racing-green'],
  ['frequent-flyer', msg('Frequent flyer'), msg('Fly {target, number} kilometres.'), total('kilometres', 6000), 'paint:horizon'],
  ['long-way-round', msg('The long way round'), msg('Fly {target, number} kilometres.'), total('kilometres', 13_000), 'paint:voyager'],
  ['lab-coat', msg('Lab coat'), msg('Set off {target, number} reactions.'), total('reactions', 750_000), 'paint:reagent'],
  ['critical-mass', msg('Critical mass'), msg('Set off {target, number} reactions.'), total('reactions', 2_500_000), 'paint:cherenkov'],
  ['beachcomber', msg('Beachcomber'), msg('Take {target, number} drops.'), total('drops', 350), 'paint:sea-glass'],
  ['finders-keepers', msg('Finders keepers'), msg('Take {target, number} drops.'), total('drops', 2000), 'paint:mint'],
  ['hoarder', msg('Hoarder'), msg('Take {target, number} drops.'), total('drops', 4000), 'paint:dragon'],
  ['deal-me-in', msg('Deal me in'), msg('Pick {target, number} cards.'), total('cards', 400), 'paint:neon'],
  ['card-sharp', msg('Card sharp'), msg('Pick {target, number} cards.'), total('cards', 1750), 'paint:baize'],
  ['the-house', msg('The house always wins'), msg('Pick {target, number} cards.'), total('cards', 3400), 'paint:casino'],
  ['confidence-trick', msg('Confidence trick'), msg('Drop {target, number} decoys.'), total('decoys', 2500), 'paint:harlequin'],
  ['jeweller', msg('Jeweller'), msg('Take {target, number} XP in gems.'), total('gems', 4_000_000), 'paint:opal'],
  ['field-notes', msg('Field notes'), msg('Fill {target} entries of the codex.'), total('met', 100), 300],
  ['encyclopedia', msg('Walking encyclopedia'), msg('Fill {target} entries of the codex.'), total('met', 165, { needs: ['sectors', 'arsenal', 'relics', 'links'] }), 'paint:vellum'],
  ['decorated', msg('Decorated'), msg('Win {target} missions.'), total('missions-won', 25), 'paint:ribbon'],
  ['legend', msg('Living legend'), msg('Reach {target} other goals.'), total('goals', 120, { needs: ['sectors', 'arsenal', 'heat'] }), 'paint:gold-leaf'],
]);
