import type { Host, JsonObject } from '@fourship/core/sim';
import { defineViewPlugin, type ViewPlugin } from '@fourship/core/view';
import { resultsPanels } from '@fourship/kit/view';
import { launchOptions } from '@fourship/plugin-survival/contract';

/** What is no number goes into the setup as it was typed, so that the refusal can show it. */
function heatInAddress(_host: Host, _scenario: string, query: URLSearchParams): Promise<JsonObject> {
  const typed = query.get('heat')?.trim() ?? '';
  const heat = Number(typed);
  return Promise.resolve(heat === 0 ? {} : { heat: Number.isFinite(heat) ? heat : typed });
}

/** Takes a run's heat from the address, and names it on the results. */
const view: ViewPlugin = defineViewPlugin({
  id: 'heat',
  core: { min: 2 },
  provides: [
    launchOptions.fill(heatInAddress),
    resultsPanels.fill({
      id: 'heat',
      area: 'facts',
      order: -1,
      when: (run) => run.revision('heat') > 0 && Boolean(run.setup.options.heat),
      load: () => import('./heat-fact.tsx'),
    }),
  ],
});

export default view;
