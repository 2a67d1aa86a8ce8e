import { definePlugin, providePerRun, type SimPlugin } from '@fourship/core/sim';
import { autopilotGoals, figures, msg, paramBounds, paramsOf } from '@fourship/kit/sim';
import { enemyBehaviours, enemyKinds } from '@fourship/plugin-survival/contract';
import { board, createBoard, TASKS } from './board.ts';
import { pursueObjective } from './bots.ts';
import { objectives, OBJECTIVES } from './rows.ts';
import { runObjectives } from './run-objectives.ts';
import { chance, quest, turned } from './state.ts';
import { CARRIER, flee } from './tasks/carrier.ts';

/** Optional objectives in missions and endless runs. Without relics in the build, they pay a card. */
const plugin: SimPlugin = definePlugin({
  id: 'objectives',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  content: [objectives],
  state: [quest, chance],
  events: [turned],
  systems: [{ id: 'run-objectives', phase: 'collect', after: ['survival.use-perks'], run: runObjectives }],
  provides: [
    objectives.fill(...OBJECTIVES),
    paramBounds(objectives, ({ task }) => paramsOf(TASKS, task)),
    enemyKinds.fill(CARRIER),
    enemyBehaviours.fill(flee),
    providePerRun(board, createBoard),
    autopilotGoals.fill(pursueObjective),
    figures.fill({
      id: 'objectives',
      label: msg('Objectives'),
      phrase: msg('{count, plural, one {# objective} other {# objectives}}'),
      of: 'run',
      mark: msg('Objective done at {time}'),
      shownIn: ['console'],
      read: ({ state }) => state(quest).done,
    }),
  ],
});

export default plugin;
