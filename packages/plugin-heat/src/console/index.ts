import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { ticksIn } from '@fourship/core/sim';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { levels } from '../sim/levels.ts';

const guide = defineGuide({
  table: levels,
  about: 'The ladder, from the bottom. A run has the rules of its own level and of all below it.',
  trial: ({ id, name }, _paths, content) => ({
    id: `heat.${id}`,
    label: `Two bots meet the first boss under ${name}`,
    scenario: 'mission',
    options: { heat: content(levels).findIndex((row) => row.id === id) + 1 },
    crew: [{}, {}],
    data: { survival: { startSecond: 285 } },
    ticks: ticksIn(60),
  }),
});

/** How bots try a changed level of heat. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'heat',
  core: { min: 2 },
  provides: [tableGuides.fillAt({ after: ['survival'] }, guide)],
});

export default plugin;
