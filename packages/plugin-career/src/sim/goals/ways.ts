import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, last, reach, win } from './define-goals.ts';

// prettier-ignore
export const VOWS: readonly GoalRow[] = group(msg('The hard way'), [
  ['the-scenic-route', msg('The scenic route'), msg('Last {minutes} minutes without a warp.'), last('seconds', 300, { atMost: { warps: 0 } }), 'relic:cold-start'],
  ['no-shortcuts', msg('No shortcuts'), msg('Win a mission without a warp.'), win({ atMost: { warps: 0 } }), 'paint:tortoise'],
  ['plain-dealing', msg('Plain dealing'), msg('Win a mission without a decoy.'), win({ atMost: { decoys: 0 } }), 'relic:tripwire'],
  ['showroom', msg('Showroom condition'), msg('Reach level {target} before anything hits you.'), reach('level', 15, { atMost: { hits: 0 } }), 'relic:vow'],
  ['gunslinger', msg('Gunslinger'), msg('Reach level {target} with no weapon but your gun.'), reach('level', 10, { atMost: { weapons: 1 } }), 'paint:gunmetal'],
  ['travelling-light', msg('Travelling light'), msg('Win a mission with three weapons at most.'), win({ atMost: { weapons: 3 } }), 'paint:feather'],
  ['stock-parts', msg('Stock parts'), msg('Reach level {target} with no passive.'), reach('level', 18, { atMost: { passives: 0 } }), 'paint:primer'],
  ['unbeliever', msg('Unbeliever'), msg('Win a mission with one relic at most.'), win({ atMost: { 'perks:relic': 1 }, needs: ['relics'] }), 'paint:ivory'],
  ['purist', msg('Purist'), msg('Reach level {target} with weapons of one element only, and any gun that has none.'), reach('level', 20, { atMost: { elements: 1 } }), 'paint:monochrome'],
  ['late-bloomer', msg('Late bloomer'), msg('Last {minutes} minutes with nothing evolved.'), last('seconds', 600, { atMost: { evolutions: 0 } }), 'paint:sapling'],
  ['field-rations', msg('Field rations'), msg('Last {minutes} minutes without taking a repair.'), last('seconds', 600, { atMost: { 'drop:repair': 0 } }), 'paint:khaki'],
  ['by-hand', msg('By hand'), msg('Aim for yourself for {minutes} minutes of one run.'), last('aiming', 300), 'paint:crosshair'],
  ['picky', msg('Picky'), msg('Banish {target} cards in one run.'), reach('banishes', 3), 100],
  ['trial-by-fire', msg('Trial by fire'), msg('Win a mission on hard.'), win({ when: ['difficulty:hard'] }), 'paint:obsidian'],
]);

// prettier-ignore
export const FEATS: readonly GoalRow[] = group(msg('Feats'), [
  ['untouchable', msg('Untouchable'), msg('Go {minutes} minutes without being hit.'), last('unhurt', 300), 'relic:bodyguard'],
  ['not-a-scratch', msg('Not a scratch'), msg('Defeat a boss without being hit while it lives.'), reach('clean-bosses', 1), 'relic:looking-glass'],
  ['short-work', msg('Short work'), msg('Defeat {target} bosses in one run, each within 20 seconds of its arrival.'), reach('quick-bosses', 2), 'relic:trophy-rack'],
  ['on-the-brink', msg('On the brink'), msg('Spend {target} seconds of one run under a quarter of your health.'), last('brink', 45), 'paint:amber'],
  ['good-as-new', msg('Good as new'), msg('Fall under a quarter of your health, then repair all of it.'), reach('comebacks', 1), 'paint:lazarus'],
  ['by-a-whisker', msg('By a whisker'), msg('Win a mission with under a quarter of your health left.'), win({ when: ['on-the-brink'] }), 'paint:ninth-life'],
  ['escape-artist', msg('Escape artist'), msg('Warp out of a crowd of ten or more, {target} times in one run.'), reach('escapes', 10), 'paint:phantom'],
  ['look-over-there', msg('Look over there'), msg('Drop a decoy within reach of {target} enemies.'), reach('lured', 750), 'relic:pied-piper'],
  ['clean-sweep', msg('Clean sweep'), msg('Make {target} kills in one second.'), reach('burst', 600), 'paint:shockwave'],
  ['standing-room', msg('Standing room only'), msg('Be in a run with {target, number} enemies on the field.'), reach('figure:peakEnemies', 5000), 100],
  ['odd-jobs', msg('Odd jobs'), msg('Finish {target} objectives in one run.'), reach('figure:objectives', 8, { needs: ['objectives'] }), 'paint:hi-vis'],
  ['overachiever', msg('Overachiever'), msg('Reach level {target}.'), reach('level', 55), 'paint:laurel'],
]);
