import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { ticksIn } from '@fourship/core/sim';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { objectives } from '../sim/rows.ts';

/** How bots try a changed objective. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'objectives',
  core: { min: 2 },
  provides: [
    tableGuides.fillAt(
      { after: ['survival'] },
      defineGuide({
        table: objectives,
        about: 'Each begins some seconds after the one before it began, and stays open for its own seconds.',
        // Their order follows from the seed, so only a run that is long enough for them all is sure to meet this one.
        trial: (_row, _paths, content) => ({
          id: 'objectives.objectives',
          label: 'Two bots meet every objective in an empty arena',
          scenario: 'endless',
          crew: [{}, {}],
          data: { survival: { schedule: 'none' } },
          ticks: ticksIn(
            Math.min(
              900,
              content(objectives).reduce((sum, { after }) => sum + after, 70),
            ),
          ),
        }),
      }),
    ),
  ],
});

export default plugin;
