import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, total } from './define-goals.ts';

const LADDER: readonly (readonly [id: string, name: string, runs: number, unlock: string])[] = [
  ['rookie', msg('Rookie'), 4, 'relic:ransom'],
  ['trainee', msg('Trainee'), 5, 'paint:lemon'],
  ['apprentice', msg('Apprentice'), 6, 'paint:slate'],
  ['cadet', msg('Cadet'), 7, 'paint:cadet'],
  ['senior-cadet', msg('Senior cadet'), 8, 'paint:peach'],
  ['midshipman', msg('Midshipman'), 9, 'paint:teal'],
  ['ensign', msg('Ensign'), 10, 'relic:circuit-breaker'],
  ['aviator', msg('Aviator'), 15, 'paint:sky'],
  ['scout', msg('Scout'), 20, 'paint:fern'],
  ['navigator', msg('Navigator'), 25, 'paint:compass'],
  ['flight-officer', msg('Flight officer'), 30, 'paint:denim'],
  ['lieutenant', msg('Lieutenant'), 35, 'paint:lilac'],
  ['old-hand', msg('Old hand'), 40, 'paint:olive'],
  ['flight-leader', msg('Flight leader'), 45, 'paint:coral'],
  ['ace', msg('Ace'), 50, 'paint:spades'],
  ['squadron-leader', msg('Squadron leader'), 55, 'paint:lagoon'],
  ['veteran', msg('Veteran'), 60, 'paint:bronze'],
  ['commander', msg('Commander'), 65, 'paint:plum'],
  ['wing-commander', msg('Wing commander'), 70, 'paint:glacier'],
  ['captain', msg('Captain'), 75, 'paint:braid'],
  ['commodore', msg('Commodore'), 80, 'paint:patina'],
  ['rear-admiral', msg('Rear admiral'), 85, 'paint:jade'],
  ['vice-admiral', msg('Vice admiral'), 90, 'paint:peacock'],
  ['admiral', msg('Admiral'), 95, 'paint:imperial'],
  ['centurion', msg('Centurion'), 100, 'paint:legion'],
];

/** Every run at first and then every fifth, so that the next unlock is near however the runs go. */
export const RANKS: readonly GoalRow[] = group(
  msg('Ranks'),
  LADDER.map(([id, name, runs, unlock]) => [id, name, msg('Fly {target} runs.'), total('runs', runs), unlock]),
);
