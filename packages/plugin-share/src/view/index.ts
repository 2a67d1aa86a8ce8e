import type { Host } from '@fourship/core/sim';
import {
  defineViewPlugin,
  launchers,
  menuEntries,
  serverAddress,
  startupTasks,
  type MenuEntry,
  type ViewPlugin,
} from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { notifyIfFails, resultsPanels } from '@fourship/kit/view';
import { viewerActions } from '@fourship/plugin-replay/contract';
import { LINK_PARAMETER } from '../shared/address.ts';
import { challengeOnShow, challenges, hasSeedChallenge } from './challenge/challenges.ts';

/** A button whose work is loaded when it is pressed. */
function lazily(load: () => Promise<{ default: (host: Host) => unknown }>): MenuEntry['activate'] {
  return (host) => notifyIfFails(host, async () => (await load()).default(host));
}

/** Links to runs, and challenges to beat them. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'share',
  core: { min: 2 },
  provides: [
    launchers.fill({
      id: 'shared-run',
      label: msg('Shared run'),
      description: '',
      order: 0,
      parameter: LINK_PARAMETER,
      unlisted: true,
      load: () => import('./opening/follow-link.ts'),
    }),
    startupTasks.fill((host) => {
      if (hasSeedChallenge()) lazily(() => import('./challenge/announce-seed.ts'))(host, undefined);
    }),
    menuEntries.fill(
      {
        menu: 'results',
        label: msg('Retry challenge'),
        order: 0,
        primary: true,
        testId: 'beat-again',
        when: (host) => challengeOnShow(host) !== undefined,
        activate: lazily(() => import('./challenge/try-again.ts')),
      },
      {
        menu: 'results',
        label: msg('Share'),
        order: 55,
        testId: 'share',
        activate: lazily(() => import('./sharing/share-results.ts')),
      },
      {
        menu: 'title',
        group: 'hangar',
        label: msg('Shared links'),
        order: 65,
        describe: () => t('Copy or withdraw the links that you have made.'),
        when: (host) => host.get(serverAddress).url !== undefined,
        activate: lazily(() => import('./links/links-screen.tsx')),
      },
    ),
    viewerActions.fill(
      { label: msg('Beat this'), order: 10, testId: 'beat-this', load: () => import('./challenge/offer-screen.tsx') },
      { label: msg('Share'), order: 20, testId: 'share', load: () => import('./sharing/share-moment.ts') },
    ),
    resultsPanels.fill({
      id: 'share.comparison',
      area: 'tiles',
      order: -20,
      when: (run) => challenges.has(run) || hasSeedChallenge(),
      load: () => import('./challenge/comparison.tsx'),
    }),
  ],
});

export default plugin;
