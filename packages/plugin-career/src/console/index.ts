import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { goals } from '../contract/index.ts';

const guide = defineGuide({
  table: goals,
  about:
    'A goal is reached when its measure comes to its target. One that is switched off leaves what it unlocks open, and one that has been reached stays so.',
  unflown: ['target', 'credits', 'atLeast', 'atMost'],
});

/** Says what a goal's numbers mean. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'career',
  core: { min: 2 },
  provides: [tableGuides.fillAt({ after: ['survival'] }, guide)],
});

export default plugin;
