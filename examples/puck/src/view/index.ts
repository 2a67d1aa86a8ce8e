import type { Host, Run } from '@fourship/core/sim';
import { cameras, couch, defineViewPlugin, hudWidgets, launchers, worldLayers } from '@fourship/core/view';
import type { Launcher, ViewPlugin } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { actions, fixedCamera } from '@fourship/kit/view';
import { SMASH } from '../sim/move-mallets.ts';

const when = (run: Run): boolean => run.setup.scenario === 'puck';

function against(bots: string, id: string, label: string, description: string): Launcher {
  const start = (host: Host, query: URLSearchParams): void =>
    host.get(couch).start({ scenario: 'puck', options: { bots }, query });
  return { id, label, description, order: 15, load: () => Promise.resolve({ default: start }) };
}

const SMASH_CONTROLS = { keys: ['Space'], secondKeys: ['Enter'], pad: ['A', 'RB', 'RT'] } as const;

const plugin: ViewPlugin = defineViewPlugin({
  id: 'puck',
  core: { min: 2 },
  provides: [
    launchers.fill(
      {
        ...against('regular', 'puck', msg('Play'), msg('Guard your goal, and score in the others.')),
        backdrop: 'puck',
      },
      against('rookie', 'rookie', msg('Rookie bots'), msg('Slow bots that seldom smash.')),
      against('pro', 'pro', msg('Pro bots'), msg('Quick bots that read a shot. Use the walls.')),
    ),
    actions.fill({ id: 'smash', bit: SMASH, label: msg('Smash'), ...SMASH_CONTROLS }),
    cameras.fill({ id: 'puck.table', when, load: fixedCamera({ width: 1040, height: 1040 }) }),
    worldLayers.fill(
      { id: 'puck.table', when, load: () => import('./table-layer.ts') },
      { id: 'puck.pieces', when, load: () => import('./pieces-layer.ts') },
      { id: 'puck.sound', when, load: () => import('./sound-layer.ts') },
    ),
    hudWidgets.fill({ id: 'puck.scoreboard', when, load: () => import('./scoreboard.ts') }),
  ],
});

export default plugin;
