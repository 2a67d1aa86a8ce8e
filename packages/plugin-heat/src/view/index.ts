import type { Host, JsonObject } from '@fourship/core/sim';
import { defineViewPlugin, type ViewPlugin } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { liveRows, resultsPanels, runOptions, type Choice } from '@fourship/kit/view';
import { launchOptions } from '@fourship/plugin-survival/contract';
import { levels } from '../sim/levels.ts';

/** What is no number goes into the setup as it was typed, so that the refusal can show it. */
function heatInAddress(_host: Host, _scenario: string, query: URLSearchParams): Promise<JsonObject> {
  const typed = query.get('heat')?.trim() ?? '';
  const heat = Number(typed);
  return Promise.resolve(heat === 0 ? {} : { heat: Number.isFinite(heat) ? heat : typed });
}

function listLevels(host: Host): Choice[] {
  return [
    { value: 0, label: msg('None'), description: msg('Each level adds a rule to those below it.') },
    ...liveRows(host, levels).map(({ name, description }, below) => ({ value: below + 1, label: name, description })),
  ];
}

/** Offers the ladder before a run, takes a run's heat from the address, and names it on the results. */
const view: ViewPlugin = defineViewPlugin({
  id: 'heat',
  core: { min: 2 },
  provides: [
    launchOptions.fill(heatInAddress),
    runOptions.fill({
      id: 'heat',
      label: msg('Heat'),
      order: 20,
      launchers: ['mission', 'endless'],
      look: 'ladder',
      storageKey: 'heat/level',
      choices: listLevels,
    }),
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
