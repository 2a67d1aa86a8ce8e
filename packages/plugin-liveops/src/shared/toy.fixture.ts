import { definePlugin, invariants, tunable, type Trial } from '@fourship/core/sim';

export const drift: Trial = { id: 'drift', label: 'Two pilots drift', scenario: 'toy', crew: [{}, {}], ticks: 60 };
const about = { description: 'For tests.', group: 'Toy', unit: 'units', trial: drift };
export const speed = tunable('Toy.SPEED', { ...about, label: 'Speed', default: 2, min: 0, max: 10 });
export const lives = tunable('Toy.LIVES', { ...about, label: 'Lives', default: 3, min: 1, max: 9, integer: true });
export const glow = tunable('Toy.GLOW', { ...about, label: 'Glow', default: 1, min: 0, max: 1, viewOnly: true });
export const TUNABLES = [glow, lives, speed];

/** P1 drifts right at `speed`, and must stay within 500 units. Nothing reads `lives`. */
export const toy = definePlugin({
  id: 'toy',
  revision: 1,
  tunables: TUNABLES,
  scenarios: [{ id: 'toy', label: 'Toy' }],
  systems: [{ id: 'drift', phase: 'move', run: ({ pilots, tuned }) => void (pilots.slots[0].x += tuned(speed)) }],
  provides: [invariants.fill(({ pilots }) => (pilots.slots[0].x > 500 ? 'P1 is out of the arena' : undefined))],
});
