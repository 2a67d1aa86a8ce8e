import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { ticksIn } from '@fourship/core/sim';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { rowArt } from '@fourship/kit/view/shapes';
import { sectors } from '../sim/sectors.ts';
import { ALL_ART } from '../view/art/all-art.ts';

const guide = defineGuide({
  table: sectors,
  about:
    'The ground of each sector. Speeds are in units a second. Its enemies and waves are rows of survival’s tables.',
  trial: ({ id, name }) => ({
    id: `sectors.${id}`,
    label: `Two bots fly the opening of a mission in ${name}`,
    scenario: 'mission',
    options: { sector: id },
    crew: [{}, {}],
    ticks: ticksIn(90),
  }),
});

/** How the console shows the sectors and their enemies, and how bots try a sector that has changed. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'sectors',
  core: { min: 2 },
  provides: [rowArt.fill(ALL_ART), tableGuides.fillAt({ after: ['survival'] }, guide)],
});

export default plugin;
