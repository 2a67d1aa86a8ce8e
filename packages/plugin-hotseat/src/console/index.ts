import { defineConsolePlugin, type ConsolePlugin } from '@fourship/core/console';
import type { ContentRow, Trial } from '@fourship/core/sim';
import { defineGuide, tableGuides } from '@fourship/kit/console';
import { scenarioRules, schedules } from '@fourship/plugin-survival/contract';
import { balanceTable } from '../sim/balance.ts';
import { patrolMix } from '../sim/patrol-mix.ts';
import { SORTIE } from '../sim/state.ts';
import { haul, lastRound, sittingDuck, trap } from '../sim/trials.ts';

/** The params that a first sortie never meets. */
const TRIAL_BY_PARAM: Partial<Record<string, Trial>> = {
  'params.patrolGrowth': lastRound,
  'params.guardsPerRound': lastRound,
  'params.firstEliteRound': trap,
  'params.ambusherRing': trap,
  'params.clearedRadius': sittingDuck,
};

const ownRow = ({ id }: ContentRow): Trial | undefined => (id === SORTIE ? haul : undefined);

/** How the console previews the rows that only a sortie uses. */
const plugin: ConsolePlugin = defineConsolePlugin({
  id: 'hotseat',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    tableGuides.fill(
      defineGuide({
        table: balanceTable,
        about: 'A match keeps the numbers that it began with. Lengths are in units.',
        trial: (_row, [path]) => TRIAL_BY_PARAM[path] ?? haul,
      }),
      defineGuide({ table: patrolMix, trial: ({ rounds }) => (rounds.includes(1) ? haul : lastRound) }),
      defineGuide({ table: schedules, trial: ownRow }),
      defineGuide({ table: scenarioRules, trial: ownRow }),
    ),
  ],
});

export default plugin;
