import type { Host } from '@fourship/core/sim';
import {
  clock,
  defineViewPlugin,
  menuEntries,
  outfitters,
  shell,
  type MenuEntry,
  type Screen,
  type ViewPlugin,
} from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { pilotOptions, resultsPanels, whyLocked } from '@fourship/kit/view';
import { bookkeepers, withheld, type Bookkeeper } from '@fourship/plugin-hangar/contract';
import { liveries } from '@fourship/plugin-survival/contract';
import { keepCareer } from '../shared/keep-career.ts';
import { careerContent, followContent, hasCareer } from './career-content.ts';
import { createLiveries } from './liveries.ts';
import { outfit, whyNotReached } from './locks.ts';
import { PAINT_OPTION } from './paint-option.ts';

const careerScreen: Screen<string> = { id: 'career', kind: 'menu', load: () => import('./screens/career-screen.tsx') };

function entry(label: string, order: number, place: Pick<MenuEntry, 'menu' | 'group' | 'describe'>): MenuEntry {
  return {
    ...place,
    label,
    order,
    when: hasCareer,
    activate: (host) => void host.get(shell).open(careerScreen, label),
  };
}

const inHangar = (about: string): Pick<MenuEntry, 'menu' | 'group' | 'describe'> => ({
  menu: 'title',
  group: 'hangar',
  describe: () => t(about),
});

function keeperFor(host: Host): Bookkeeper | undefined {
  return hasCareer(host) ? keepCareer(host.get(careerContent).value, () => host.get(clock).now()) : undefined;
}

/** Goals and what they unlock, paints, the codex and the records. */
const view: ViewPlugin = defineViewPlugin({
  id: 'career',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    careerContent.provide(followContent),
    bookkeepers.fill(keeperFor),
    outfitters.fill(outfit),
    pilotOptions.fill(PAINT_OPTION),
    liveries.provide(createLiveries),
    whyLocked.wrap(
      (stock, host) =>
        (...choice) =>
          whyNotReached(host, ...choice) ?? stock(...choice),
    ),
    withheld.wrap((stock, host) => (kind, id) => whyNotReached(host, kind, id) ?? stock(kind, id)),
    menuEntries.fill(
      entry(msg('Goals'), 11, inHangar(msg('What to go for next, and what it unlocks.'))),
      entry(msg('Paints'), 12, inHangar(msg('Dress each pilot’s ship.'))),
      entry(msg('Codex'), 13, inHangar(msg('Everything that you have met, with its numbers.'))),
      entry(msg('Records'), 14, inHangar(msg('Your best runs, and your latest.'))),
      entry(msg('Goals'), 11, { menu: 'results' }),
    ),
    resultsPanels.fill({
      id: 'career.goals',
      area: 'tiles',
      order: 20,
      load: () => import('./results/goal-tiles.tsx'),
    }),
  ],
});

export default view;
