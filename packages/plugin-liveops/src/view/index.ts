import { defineService, tunableSource } from '@fourship/core/sim';
import { defineViewPlugin, observers, startupTasks, type ViewPlugin } from '@fourship/core/view';
import { signal } from '@fourship/kit/sim';
import { NO_OVERRIDES } from '../shared/overrides.ts';
import { sourceOf } from '../shared/source-of.ts';
import { draftFrame, followDraft } from './follow-draft.ts';
import { followServer, type Followed } from './follow-server.ts';
import { REPORTS } from './reports/index.ts';

const followed = defineService<Followed>('liveops.followed');

/** Brings published tunables to the game, and reports runs, visits and errors. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'liveops',
  core: { min: 2 },
  provides: [
    followed.provide(() => ({ overrides: signal(NO_OVERRIDES) })),
    tunableSource.provide((host) => ({
      ...sourceOf(host.get(followed).overrides, () => host.get(followed).sideKey),
      get ready() {
        return host.get(followed).ready;
      },
    })),
    startupTasks.fill(async (host) => {
      const frame = draftFrame();
      if (frame) followDraft(frame, host.get(followed).overrides);
      else await followServer(host, host.get(followed));
    }),
    observers.fill({ load: () => import(/* preload: flight */ './pick-while-away.ts') }),
    ...REPORTS,
  ],
});

export default plugin;
