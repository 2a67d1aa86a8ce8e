import { definePlugin, type SimPlugin } from '@fourship/core/sim';
import { paramBounds, paramsOf } from '@fourship/kit/sim';
import { perkBehaviours, perkKinds } from '@fourship/plugin-survival/contract';
import { blighted } from './blight-table.ts';
import { acted, chance, relicKind, weight } from './kind.ts';
import { blight, expireBlight } from './relics/blight.ts';
import { ON_HARM } from './relics/on-harm.ts';
import { ON_HITS } from './relics/on-hits.ts';
import { ON_KILLS } from './relics/on-kills.ts';
import { ON_LOOT } from './relics/on-loot.ts';
import { ON_MOVES } from './relics/on-moves.ts';
import { ON_SHOTS } from './relics/on-shots.ts';

const RELICS = [...ON_SHOTS, blight, ...ON_HITS, ...ON_KILLS, ...ON_HARM, ...ON_MOVES, ...ON_LOOT];

/** Cards that each change a rule, at a cost or on a condition. */
const plugin: SimPlugin = definePlugin({
  id: 'relics',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  tunables: [weight],
  content: [relicKind.table],
  state: [relicKind.racks, blighted, chance],
  events: [acted],
  systems: [{ id: 'expire-blight', phase: 'spawn', run: expireBlight }],
  provides: [
    perkKinds.fill(relicKind),
    relicKind.table.fill(...RELICS.map(({ row }) => row)),
    perkBehaviours.fill(...RELICS.map(({ behaviour }) => behaviour)),
    paramBounds(relicKind.table, (row, host) => paramsOf(host.all(perkBehaviours), row.behaviour)),
  ],
});

export default plugin;
