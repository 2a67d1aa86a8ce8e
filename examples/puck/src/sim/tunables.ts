import { ticksIn, tunable, type Trial, type Tunable } from '@fourship/core/sim';

const crew = [{}, {}, {}, {}];
const trial: Trial = { id: 'puck', label: 'Four bots play a match', scenario: 'puck', crew, ticks: ticksIn(300) };

/** `range` is the least value, the default and the most. */
function rule(name: string, label: string, range: number[], unit: string, description: string): Tunable {
  const [min, initial, max] = range;
  const details = { label, description, unit, min, max, default: initial, integer: unit === 'points' };
  return tunable(`Puck.${name}`, { ...details, group: 'Puck', trial });
}

/** Every number that the console can change. */
export const rules: Record<'target' | 'goal' | 'speed' | 'drag' | 'smash' | 'recharge' | 'reaction', Tunable> = {
  target: rule('TARGET', 'Points to win', [1, 10, 99], 'points', 'A goal is worth two, and costs its keeper one.'),
  goal: rule('GOAL_WIDTH', 'Goal width', [120, 340, 520], 'units', 'A side of the table is 900.'),
  speed: rule('MALLET_SPEED', 'Mallet speed', [200, 560, 1000], 'units/s', 'With the stick at full tilt.'),
  drag: rule('DRAG', 'Drag', [0, 0.6, 3], '/s', 'How quickly a struck puck slows to a glide.'),
  smash: rule('SMASH_SPEED', 'Smash speed', [1000, 1450, 2400], 'units/s', 'How fast a smashed puck leaves.'),
  recharge: rule('RECHARGE', 'Smash recharge', [0.3, 1.2, 10], 's', 'After a miss. A hit takes a third as long.'),
  reaction: rule('BOT_REACTION', 'Bots’ reaction', [0.05, 0.24, 1], 's', 'How late bots see the puck turn.'),
};
