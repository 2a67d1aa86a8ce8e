import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, last, reach, win } from './define-goals.ts';

const crewOf = (crew: number): Pick<GoalRow, 'atLeast'> => ({ atLeast: { crew } });

/** Nobody is called in for the last moments. */
const allAlong = (crew: number): Pick<GoalRow, 'atLeast'> => ({ atLeast: { crew, 'mean-crew': crew } });

/** Bots count as a crew. Whatever these unlock, some goal for a lone pilot unlocks too. */
// prettier-ignore
export const CREW: readonly GoalRow[] = group(msg('With a crew'), [
  ['wingmates', msg('Wingmates'), msg('Last {minutes} minutes with a teammate.'), last('crewed', 300, crewOf(2)), 100, 'link:frost-wire'],
  ['on-your-feet', msg('On your feet'), msg('Revive a teammate.'), reach('revives', 1, crewOf(2)), 100, 'link:lifeline'],
  ['field-medic', msg('Field medic'), msg('Revive teammates {target} times in one run.'), reach('revives', 5, crewOf(2)), 250],
  ['last-one-flying', msg('Last one flying'), msg('In a crew of three or four, revive somebody when all the others are down.'), reach('last-stands', 1, crewOf(3)), 300, 'relic:phoenix-feather'],
  ['duet', msg('Duet'), msg('Set off {target} reactions with a teammate’s element in one run.'), reach('duets', 100, crewOf(2)), 100, 'link:conduit'],
  ['symphony', msg('Symphony'), msg('Set off {target} different reactions with teammates’ elements in one run.'), reach('duet-kinds', 6, crewOf(2)), 300, 'link:relay-charge'],
  ['close-formation', msg('Close formation'), msg('Keep the whole crew close together for {target} seconds on end.'), last('close', 60, crewOf(2)), 150, 'link:prism-line'],
  ['divide-and-conquer', msg('Divide and conquer'), msg('Keep every pilot far from the others for {target} seconds on end.'), last('apart', 45, crewOf(2)), 150, 'link:slingshot'],
  ['ties-that-bind', msg('Ties that bind'), msg('Have three pilots each hold a link.'), reach('crew-linked', 3, { ...crewOf(3), needs: ['links'] }), 200, 'link:kill-box'],
  ['graduation-day', msg('Graduation day'), msg('Bring every pilot in a crew to level {target}.'), reach('crew-level', 30, crewOf(2)), 200],
  ['class-of-their-own', msg('A class of their own'), msg('Have every pilot in a crew of three or four carry an evolved weapon.'), reach('crew-evolutions', 1, crewOf(3)), 250],
  ['four-corners', msg('Four corners'), msg('Have four pilots each carry two weapons of an element, and no two the same.'), reach('crew-elements', 4, crewOf(4)), 400],
  ['motley-crew', msg('Motley crew'), msg('Last {minutes} minutes with four pilots in four different hulls.'), last('motley', 300, crewOf(4)), 200, 'paint:harlequin'],
  ['pile-on', msg('Pile on'), msg('Defeat {target} bosses in one run with a crew of four.'), reach('bosses', 2, crewOf(4)), 250],
  ['long-distance', msg('Long distance'), msg('Last {minutes} minutes with somebody at another screen.'), last('online', 300, { ...crewOf(2), needs: ['netplay'] }), 200, 'paint:horizon'],
  ['double-act', msg('Double act'), msg('Win a mission with a teammate.'), win(allAlong(2)), 250, 'hull:janus'],
  ['threes-company', msg('Three’s company'), msg('Win a mission with a crew of three or four.'), win(allAlong(3)), 300],
  ['full-house', msg('Full house'), msg('Win a mission with a crew of four.'), win(allAlong(4)), 500, 'paint:admiralty'],
  ['nobody-left-behind', msg('Nobody left behind'), msg('Win a mission with a crew in which nobody ever goes down.'), win({ ...allAlong(2), atMost: { downs: 0 } }), 500],
  ['all-hands', msg('All hands'), msg('Outlast a swarm with a crew of four, all of them flying at the end.'), win({ ...allAlong(4), when: ['mode:swarm', 'all-flying'] }), 300],
]);
