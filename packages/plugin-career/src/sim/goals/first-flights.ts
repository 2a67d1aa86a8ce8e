import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, last, reach, win } from './define-goals.ts';

// prettier-ignore
export const FIRST_FLIGHTS: readonly GoalRow[] = group(msg('First flights'), [
  ['off-the-pad', msg('Off the pad'), msg('Stay in one piece for {minutes} minutes.'), last('seconds', 120), 'paint:ember'],
  ['pest-control', msg('Pest control'), msg('Make {target, number} kills in one run.'), reach('kills', 500), 'gun:repeater'],
  ['double-figures', msg('Double figures'), msg('Reach level {target}.'), reach('level', 10), 'relic:loaded-die'],
  ['side-job', msg('Side job'), msg('Finish an objective.'), reach('figure:objectives', 1, { needs: ['objectives'] }), 'link:frost-wire'],
  ['chemistry-set', msg('Chemistry set'), msg('Set off {target} different reactions in one run.'), reach('reaction-kinds', 3), 'relic:alembic'],
  ['second-opinion', msg('Second opinion'), msg('Reroll {target} offers in one run.'), reach('rerolls', 3), 'relic:devils-bargain'],
  ['jailbreak', msg('Jailbreak'), msg('Defeat the Warden.'), reach('boss:warden', 1), 'sector:belt'],
  ['metamorphosis', msg('Metamorphosis'), msg('Evolve a weapon: take it to its top level, with the passive that its card names.'), reach('evolutions', 1), 'relic:spillway'],
  ['full-rack', msg('Full rack'), msg('Carry {target} weapons at once.'), reach('weapons', 6), 100],
  ['safe-home', msg('Safe home'), msg('Win a mission.'), win(), 'hull:taurus'],
  ['eye-of-the-storm', msg('Eye of the storm'), msg('Outlast a swarm.'), win({ when: ['mode:swarm'] }), 'relic:soul-lantern'],
  ['the-long-night', msg('The long night'), msg('Last {minutes} minutes of an endless run.'), last('seconds', 1020, { when: ['mode:endless'] }), 'paint:midnight'],
]);
