import { msg } from '@fourship/kit/sim';
import type { ReactionRow } from '../../contract/index.ts';
import { byte, share, times } from './param-kinds.ts';

/**
 * Every reaction's. Its damage gains `growth` of itself with each pilot level, it reaches `duetReach` times as far
 * when two pilots made it, and the enemy then takes no element for `spentTicks`.
 */
export const REACTION_PARAMS = { growth: share(0.06), duetReach: times(1.3), spentTicks: byte(45) };

export const REACTIONS: readonly ReactionRow[] = [
  { id: 'shatter', name: msg('Shatter'), elements: ['fire', 'frost'], damage: 30, radius: 0 },
  { id: 'overload', name: msg('Overload'), elements: ['fire', 'shock'], damage: 9, radius: 56, push: 22 },
  { id: 'lockdown', name: msg('Lockdown'), elements: ['frost', 'shock'], damage: 6, radius: 48, freeze: 0.9 },
  { id: 'flare', name: msg('Flare'), elements: ['fire', 'void'], damage: 6, radius: 84 },
  { id: 'implosion', name: msg('Implosion'), elements: ['frost', 'void'], damage: 7, radius: 72, push: -30 },
  { id: 'rupture', name: msg('Rupture'), elements: ['shock', 'void'], damage: 15, radius: 34 },
];
