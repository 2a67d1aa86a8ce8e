import { msg } from '@fourship/kit/sim';
import type { GoalRow } from '../../contract/index.ts';
import { group, reach, total, win } from './define-goals.ts';

// prettier-ignore
export const HULLS: readonly GoalRow[] = group(msg('Hulls'), [
  ['old-faithful', msg('Old faithful'), msg('Win a mission in the Kestrel.'), win({ when: ['hull:kestrel'] }), 'paint:falcon'],
  ['the-wall', msg('The wall'), msg('Win a mission in the Bastion.'), win({ when: ['hull:bastion'] }), 'relic:thorn-crown'],
  ['will-o-the-wisp', msg('Will-o’-the-wisp'), msg('Win a mission in the Wisp.'), win({ when: ['hull:wisp'] }), 'relic:red-line'],
  ['mother-knows-best', msg('Mother knows best'), msg('Win a mission in the Matriarch.'), win({ when: ['hull:matriarch'] }), 'relic:wingman'],
  ['halcyon-days', msg('Halcyon days'), msg('Win a mission in the Halcyon.'), win({ when: ['hull:halcyon'] }), 'link:lifeline'],
  ['smoke-and-mirrors', msg('Smoke and mirrors'), msg('Win a mission in the Mirage.'), win({ when: ['hull:mirage'] }), 'relic:understudy'],
  ['china-shop', msg('China shop'), msg('Win a mission in the Taurus.'), win({ when: ['hull:taurus'] }), 'hull:janus'],
  ['both-ways', msg('Both ways'), msg('Win a mission in the Janus.'), win({ when: ['hull:janus'] }), 'relic:last-word'],
  ['hammer-and-tongs', msg('Hammer and tongs'), msg('Win a mission in the Anvil.'), win({ when: ['hull:anvil'] }), 'relic:dry-dock'],
  ['seven-for-a-secret', msg('Seven for a secret'), msg('Win a mission in the Magpie.'), win({ when: ['hull:magpie'] }), 'relic:dragnet'],
  ['unfinished-business', msg('Unfinished business'), msg('Win a mission in the Revenant.'), win({ when: ['hull:revenant'] }), 'relic:promissory-note'],
  ['great-work', msg('The great work'), msg('Win a mission in the Crucible.'), win({ when: ['hull:crucible'] }), 'paint:quicksilver'],
  ['test-pilot', msg('Test pilot'), msg('Win a mission in {target} different hulls.'), total('hulls-won', 6), 'paint:prototype'],
  ['fleet-admiral', msg('Fleet admiral'), msg('Win a mission in {target} different hulls.'), total('hulls-won', 12, { needs: ['arsenal'] }), 'paint:admiralty'],
]);

// prettier-ignore
export const GUNS: readonly GoalRow[] = group(msg('Guns and builds'), [
  ['up-close', msg('Up close'), msg('Make {target, number} kills at arm’s length in one run.'), reach('close-kills', 1000), 'gun:sabre'],
  ['long-shot', msg('Long shot'), msg('Make {target, number} kills from far off in one run.'), reach('far-kills', 2000), 'gun:longbow'],
  ['buckshot', msg('Buckshot'), msg('Win a mission with the scattergun evolved.'), win({ when: ['gun:scattergun', 'weapon:flak-cannon'] }), 'relic:blood-magazine'],
  ['sewing-machine', msg('Sewing machine'), msg('Win a mission with the repeater.'), win({ when: ['gun:repeater'] }), 'relic:blight'],
  ['straight-and-true', msg('Straight and true'), msg('Win a mission with the longbow.'), win({ when: ['gun:longbow'] }), 'relic:guillotine'],
  ['swashbuckler', msg('Swashbuckler'), msg('Win a mission with the sabre.'), win({ when: ['gun:sabre'] }), 'relic:brass-catcher'],
  ['deep-freeze', msg('Deep freeze'), msg('Carry {target} frost weapons at once.'), reach('element:frost', 3), 'relic:ice-pick'],
  ['firebug', msg('Firebug'), msg('Carry {target} fire weapons at once.'), reach('element:fire', 3), 'paint:magma'],
  ['live-wire', msg('Live wire'), msg('Carry {target} shock weapons at once.'), reach('element:shock', 3), 'relic:spark-gap'],
  ['stare-back', msg('The abyss stares back'), msg('Carry {target} void weapons at once.'), reach('element:void', 3), 'paint:abyss'],
  ['periodic-table', msg('Periodic table'), msg('Set off {target} different reactions in one run.'), reach('reaction-kinds', 6), 'link:relay-charge'],
  ['natural-selection', msg('Natural selection'), msg('Carry {target} evolved weapons at once.'), reach('evolutions', 6), 'paint:chrysalis'],
  ['reliquary', msg('Reliquary'), msg('Hold {target} relics at once.'), reach('perks:relic', 6, { needs: ['relics'] }), 200],
  ['cats-cradle', msg('Cat’s cradle'), msg('Hold {target} links at once.'), reach('perks:link', 3, { needs: ['links'] }), 'link:kill-box'],
]);
