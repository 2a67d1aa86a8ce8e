import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, last, reach, total, win } from './define-goals.ts';

// prettier-ignore
export const SECTORS: readonly GoalRow[] = group(msg('Sectors'), [
  ['crushed', msg('Crushed'), msg('Defeat the Crusher, in the asteroid belt.'), reach('boss:crusher', 1, { when: ['sector:belt'] }), 'sector:derelict'],
  ['quarryman', msg('Quarryman'), msg('Break {target} rocks in one run in the asteroid belt.'), reach('rocks', 12, { when: ['sector:belt'] }), 'relic:undertow'],
  ['paydirt', msg('Paydirt'), msg('Win a mission in the asteroid belt.'), win({ when: ['sector:belt'] }), 'hull:anvil'],
  ['new-management', msg('New management'), msg('Defeat the Overseer, in the derelict.'), reach('boss:overseer', 1, { when: ['sector:derelict'] }), 'link:conduit'],
  ['cobwebs', msg('Cobwebs'), msg('Defeat the Widow in the derelict.'), reach('boss:widow', 1, { when: ['sector:derelict'] }), 'sector:nebula'],
  ['salvage-rights', msg('Salvage rights'), msg('Win a mission in the derelict.'), win({ when: ['sector:derelict'] }), 'hull:magpie'],
  ['the-big-one', msg('The big one'), msg('Defeat the Leviathan, in the nebula.'), reach('boss:leviathan', 1, { when: ['sector:nebula'] }), 'relic:chain-reactor'],
  ['slipstream', msg('Slipstream'), msg('Fly for {minutes} minutes in the nebula without once coming to rest.'), last('moving', 180, { when: ['sector:nebula'] }), 'link:slingshot'],
  ['clear-skies', msg('Clear skies'), msg('Win a mission in the nebula.'), win({ when: ['sector:nebula'] }), 'hull:revenant'],
  ['well-travelled', msg('Well travelled'), msg('Win a mission in {target} different sectors.'), total('sectors-won', 3, { needs: ['sectors'] }), 'sector:star'],
  ['lights-out', msg('Lights out'), msg('Defeat the Pulsar, at the collapsing star.'), reach('boss:pulsar', 1, { when: ['sector:star'] }), 'link:prism-line'],
  ['ashes-to-ashes', msg('Ashes to ashes'), msg('Win a mission at the collapsing star.'), win({ when: ['sector:star'] }), 'hull:crucible'],
  ['grand-tour', msg('Grand tour'), msg('Win a mission in {target} different sectors.'), total('sectors-won', 5, { needs: ['sectors'] }), 'relic:phoenix-feather'],
]);
