import type { Run } from '@fourship/core/sim';
import { defineViewPlugin, worldLayers, type ViewPlugin } from '@fourship/core/view';
import { resultsPanels, runOptions } from '@fourship/kit/view';
import { field, launchOptions } from '@fourship/plugin-survival/contract';
import { sectorOptions } from './menus/choice.ts';
import { SECTOR_OPTION } from './menus/option.ts';
import { isOn } from './terrain-of.ts';

const hasSectors = (run: Run): boolean => run.revision('sectors') > 0;

/** How each sector looks and sounds, and the choice between them. Each is fetched when it is first flown. */
const view: ViewPlugin = defineViewPlugin({
  id: 'sectors',
  core: { min: 2 },
  provides: [
    worldLayers.fill(
      { id: 'sectors.belt', when: isOn('belt'), load: () => import('./belt/belt-layer.ts') },
      { id: 'sectors.derelict', when: isOn('derelict'), load: () => import('./derelict/derelict-layer.ts') },
      { id: 'sectors.nebula', when: isOn('nebula'), load: () => import('./nebula/nebula-layer.ts') },
      { id: 'sectors.star', when: isOn('star'), load: () => import('./star/star-layer.ts') },
      {
        id: 'sectors.guests',
        when: (run) => hasSectors(run) && run.get(field).rules.summons,
        load: () => import('./guests-layer.ts'),
      },
    ),
    launchOptions.fill(sectorOptions),
    runOptions.fill(SECTOR_OPTION),
    resultsPanels.fill({
      id: 'sector',
      area: 'facts',
      order: -2,
      when: (run) => hasSectors(run) && 'sector' in run.setup.options,
      load: () => import('./menus/sector-fact.tsx'),
    }),
  ],
});

export default view;
