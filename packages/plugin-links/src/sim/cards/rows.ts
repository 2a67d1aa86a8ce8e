import { msg } from '@fourship/kit/sim';
import type { PerkRow } from '@fourship/plugin-survival/contract';
import { ENCLOSING } from '../drones.ts';

/** Every icon has the line's two ends. */
const ENDS = 'M2 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M18 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0';

export const LINKS: readonly PerkRow[] = [
  {
    id: 'cutting-line',
    name: msg('Cutting line'),
    description: msg(
      'The line to a teammate or your drone cuts what it touches. Two pilots pull it taut to sweep both sides.',
    ),
    behaviour: 'links.cut',
    roles: ['damage'],
    worksWith: ['frost-wire', 'well'],
    look: { colour: [1, 0.95, 0.75], icon: `${ENDS}M6 12l2-3 2 6 2-6 2 6 2-6 2 3` },
  },
  {
    id: 'conduit',
    name: msg('Conduit'),
    description: msg('While you are linked, your gun’s shots also carry the first element at the line’s other end.'),
    behaviour: 'links.conduct',
    rarity: 'rare',
    roles: ['damage', 'support'],
    worksWith: ['catalyst', 'fire', 'frost', 'shock', 'void'],
    look: { colour: [1, 0.6, 0.25], icon: `${ENDS}M6 12c4-9 8 9 12 0M6 12c4 9 8-9 12 0` },
  },
  {
    id: 'bulwark-line',
    name: msg('Bulwark line'),
    description: msg('Your link stops hostile shots. Pulled taut with a teammate, it also softens every hit on you.'),
    behaviour: 'links.shield',
    roles: ['defence'],
    look: { colour: [0.45, 0.7, 1], icon: `${ENDS}M6 12h2M16 12h2M12 5l4 2v6l-4 5-4-5V7z` },
  },
  {
    id: 'lifeline',
    name: msg('Lifeline'),
    description: msg('While your link is stretched, it repairs the pilots at both ends.'),
    behaviour: 'links.mend',
    rarity: 'rare',
    roles: ['support', 'defence'],
    worksWith: ['plating'],
    look: { colour: [0.4, 1, 0.6], icon: `${ENDS}M6 12h3l1.5-6 3 12 1.5-6h3` },
  },
  {
    id: 'slingshot',
    name: msg('Slingshot'),
    description: msg('Warp along your link to fly past its far end, through everything, and warp again sooner.'),
    behaviour: 'links.sling',
    rarity: 'rare',
    roles: ['mobility', 'damage'],
    worksWith: ['thrusters', 'wisp'],
    look: { colour: [1, 0.5, 0.95], icon: `${ENDS}M7 7l4 5-4 5M12 7l4 5-4 5` },
  },
  {
    id: 'frost-wire',
    name: msg('Frost wire'),
    description: msg(
      'Whatever touches your link freezes for a moment. Pulled taut with a teammate, it sweeps both sides.',
    ),
    behaviour: 'links.trip',
    roles: ['control'],
    look: { colour: [0.65, 0.95, 1], icon: `${ENDS}M6 12h12M12 6v12M8.5 8l7 8M15.5 8l-7 8` },
  },
  {
    id: 'trawl',
    name: msg('Trawl'),
    description: msg('Your link sweeps up the gems near it, and they are worth more.'),
    behaviour: 'links.trawl',
    rarity: 'rare',
    roles: ['growth'],
    worksWith: ['scanner'],
    look: { colour: [0.35, 1, 0.9], icon: `${ENDS}M6 12h12M5 14c2 8 12 8 14 0M9 12v7M15 12v7M7 16h10` },
  },
  {
    id: 'prism-line',
    name: msg('Prism line'),
    description: msg('A shot from any pilot’s weapon that passes through your link hits twice as hard, and pierces.'),
    behaviour: 'links.focus',
    rarity: 'rare',
    roles: ['damage', 'support'],
    worksWith: ['blades', 'glaive', 'swarm'],
    look: { colour: [0.85, 0.7, 1], icon: `${ENDS}M6 12h12M12 21v-9M12 12L8 4M12 12V3M12 12l4-8` },
  },
  {
    id: 'relay-charge',
    name: msg('Relay charge'),
    description: msg('A charge runs along your link and bursts at each end. The longer the line, the harder it hits.'),
    behaviour: 'links.relay',
    rarity: 'rare',
    roles: ['damage', 'defence'],
    worksWith: ['lens'],
    look: { colour: [1, 0.9, 0.3], icon: `${ENDS}M6 12h2M16 12h2M13 5l-4 8h6l-4 7` },
  },
  {
    id: 'kill-box',
    name: msg('Kill box'),
    description: msg(
      'Three linked ships charge the space between them, then strike all in it. Drones fill missing corners.',
    ),
    behaviour: ENCLOSING,
    rarity: 'epic',
    roles: ['damage', 'control'],
    worksWith: ['frost-wire', 'well'],
    look: { colour: [0.7, 0.55, 1], icon: 'M12 3l9 17H3zM12 10v7M9 12l6 4M15 12l-6 4' },
  },
];
