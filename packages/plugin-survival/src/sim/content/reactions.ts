import type { ReactionRow } from '../../contract/index.ts';

export const REACTIONS: readonly ReactionRow[] = [
  { id: 'shatter', name: 'Shatter', elements: ['fire', 'frost'], damage: 30, radius: 0 },
  { id: 'overload', name: 'Overload', elements: ['fire', 'shock'], damage: 9, radius: 56, push: 22 },
  { id: 'lockdown', name: 'Lockdown', elements: ['frost', 'shock'], damage: 6, radius: 48, freeze: 0.9 },
  { id: 'flare', name: 'Flare', elements: ['fire', 'void'], damage: 6, radius: 84 },
  { id: 'implosion', name: 'Implosion', elements: ['frost', 'void'], damage: 7, radius: 72, push: -30 },
  { id: 'rupture', name: 'Rupture', elements: ['shock', 'void'], damage: 15, radius: 34 },
];
