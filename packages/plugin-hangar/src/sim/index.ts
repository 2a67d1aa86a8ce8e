import { definePlugin, FourshipError, type SimPlugin } from '@fourship/core/sim';
import { enemyKinds, scenarioRules } from '@fourship/plugin-survival/contract';
import { progress, TUTORIAL } from './progress.ts';
import { hunter, target } from './targets.ts';
import { beginLesson, teach } from './teach.ts';

/** The tutorial's rules. They take no part in any other run. */
const hangar: SimPlugin = definePlugin({
  id: 'hangar',
  revision: 1,
  requires: ['survival'],
  ownScenariosOnly: true,
  state: [progress],
  scenarios: [
    {
      id: TUTORIAL,
      label: 'Tutorial',
      start(context) {
        if (context.pilots.present.length === 0) throw new FourshipError('The tutorial needs one pilot.');
        beginLesson(context, 0);
      },
    },
  ],
  systems: [{ id: 'teach', phase: 'settle', after: ['survival.reap-enemies'], run: teach }],
  crew: {
    admit({ pilots }) {
      if (pilots.present.length > 0) throw new FourshipError('The tutorial is for one pilot: nobody can join it.');
    },
  },
  provides: [scenarioRules.fill({ id: TUTORIAL, losable: false }), enemyKinds.fill(target, hunter)],
});

export default hangar;
