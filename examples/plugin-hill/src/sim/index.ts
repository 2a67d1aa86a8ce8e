import { definePlugin, hypot, providePerRun } from '@fourship/core/sim';
import { arena, autopilotGoals, msg, roomModes, withRoundSolids, type AutopilotGoal } from '@fourship/kit/sim';
import { scenarioRules, weapons } from '@fourship/plugin-survival/contract';
import { belt, HILL_RADIUS, layOutBelt } from './belt.ts';
import { currentHill, hillTaken, holdHill, holdTime, reigns, score } from './hold-hill.ts';

/** A bot makes for the hill unless a teammate needs reviving, and runs its usual errands once it is well inside. */
const climb: AutopilotGoal = {
  id: 'hill.climb',
  priority: 45,
  errandFor(context, pilot) {
    const { x, y } = currentHill(context);
    return hypot(x - pilot.x, y - pilot.y) > HILL_RADIUS * 0.6 ? { x, y, urge: 0.7, slack: 0 } : undefined;
  },
};

export default definePlugin({
  id: 'hill',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  ownScenariosOnly: true,
  scenarios: [{ id: 'hill', label: msg('King of the hill') }],
  tunables: [holdTime],
  state: [score, reigns],
  events: [hillTaken],
  systems: [{ id: 'hold-hill', phase: 'collect', after: ['survival.collect-drops'], run: holdHill }],
  provides: [
    scenarioRules.fill({ id: 'hill', width: 2400, height: 2000, schedule: 'endless', startSecond: 150 }),
    providePerRun(belt, ({ setup }) => layOutBelt(setup.seed)),
    arena.wrap((stock, host) => withRoundSolids(stock, host.get(belt).rocks)),
    // The horde files through the gaps between rocks, where a rail would clear it all.
    weapons.patch('rail', { stats: { damage: 22 } }),
    autopilotGoals.fill(climb),
    roomModes.fill({ scenario: 'hill' }),
  ],
});
