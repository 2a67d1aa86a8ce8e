import { definePlugin, playability, type SimPlugin } from '@fourship/core/sim';
import { msg, refusal } from '@fourship/kit/sim';
import { enemyKinds, scenarioRules } from '@fourship/plugin-survival/contract';
import { progress, TUTORIAL } from './progress.ts';
import { hasTargets, hunter, target } from './targets.ts';
import { beginLesson, pupilOnly, teach } from './teach.ts';

/** The tutorial's rules. They take no part in any other run. */
const hangar: SimPlugin = definePlugin({
  id: 'hangar',
  core: { min: 2 },
  revision: 2,
  requires: ['survival'],
  ownScenariosOnly: true,
  state: [progress],
  scenarios: [
    {
      id: TUTORIAL,
      label: msg('Tutorial'),
      wonLabel: msg('Ready to fly'),
      start(context) {
        if (context.pilots.present.length === 0) throw refusal('no-pilot', 'The tutorial needs one pilot.');
        beginLesson(context, 0);
      },
    },
  ],
  systems: [{ id: 'teach', phase: 'settle', after: ['survival.reap-enemies'], run: teach }],
  crew: pupilOnly,
  provides: [
    scenarioRules.fill({ id: TUTORIAL, losable: false }),
    enemyKinds.fill(target, hunter),
    playability.fill(hasTargets),
  ],
});

export default hangar;
