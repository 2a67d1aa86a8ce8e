import { autopilot, definePlugin, DT, providePerRun, type SimPlugin, type TickContext } from '@fourship/core/sim';
import { figures, headlines, msg, predictedBodies, roomModes, type Figure } from '@fourship/kit/sim';
import { createBot } from './bot.ts';
import { confineMallets, moveMallets } from './move-mallets.ts';
import { awardGoals, leaderOf, runShotClock, serve, SERVE_TICKS, serves } from './referee.ts';
import { slidePuck } from './slide-puck.ts';
import { mallets, possession, puck, score, scored, struck } from './state.ts';
import { HALF, SIDES, spot } from './table.ts';
import { rules } from './tunables.ts';

const LEVELS = [
  { value: 'rookie', label: msg('Rookie') },
  { value: 'regular', label: msg('Regular') },
  { value: 'pro', label: msg('Pro') },
];

function tally(id: 'points' | 'goals' | 'conceded', label: string, phrase: string, mark?: string): Figure {
  return { id, label, phrase, mark, of: 'pilot', read: ({ state }, slot) => state(score)[id][slot] };
}

function start(context: TickContext): void {
  serve(context, context.state(serves).below(SIDES.length), SERVE_TICKS * 2);
}

const plugin: SimPlugin = definePlugin({
  id: 'puck',
  core: { min: 2 },
  revision: 1,
  ownScenariosOnly: true,
  scenarios: [{ id: 'puck', label: msg('Air hockey'), botsFillSeats: true, start }],
  tunables: Object.values(rules),
  state: [puck, mallets, score, possession, serves],
  events: [struck, scored],
  crew: { joined: (_, pilot) => void Object.assign(pilot, spot(SIDES[pilot.slot], HALF - 90)) },
  systems: [
    { id: 'move-mallets', phase: 'move', run: moveMallets },
    { id: 'confine-mallets', phase: 'constrain', run: confineMallets },
    { id: 'slide-puck', phase: 'constrain', after: ['confine-mallets'], run: slidePuck },
    { id: 'award-goals', phase: 'collect', run: awardGoals },
    { id: 'run-shot-clock', phase: 'settle', run: runShotClock },
  ],
  provides: [
    providePerRun(autopilot, (context) => (slot) => createBot(context, slot)),
    predictedBodies.fill(puck),
    roomModes.fill({
      scenario: 'puck',
      options: [{ id: 'bots', label: msg('Bots'), choices: LEVELS, initial: 'regular' }],
    }),
    figures.fill(
      tally('points', msg('Points'), msg('{count, plural, one {# point} other {# points}}')),
      tally('goals', msg('Goals'), msg('{count, plural, one {# goal} other {# goals}}'), msg('Goal at {time}')),
      tally('conceded', msg('Let in'), msg('{count} let in')),
      { id: 'length', label: msg('Seconds played'), of: 'run', shownIn: ['console'], read: ({ time }) => time * DT },
    ),
    headlines.fill((context) => ({ text: msg('{winners} wins'), winners: [leaderOf(context)] })),
  ],
});

export default plugin;
