import {
  autopilot,
  createRandom,
  defineCommand,
  defineContent,
  defineNumbers,
  definePlugin,
  defineStream,
  providePerRun,
  tunable,
  type SimPlugin,
  type TickContext,
} from '@fourship/core/sim';
import { figures, headlines } from '@fourship/kit/sim';
import * as z from 'zod/mini';

export const speed = tunable('Drift.SPEED', {
  label: 'Speed',
  description: 'How far a pilot moves in a tick.',
  group: 'Drift',
  unit: 'units',
  default: 2,
  min: 1,
  max: 9,
});

/** The run is held for a pick whenever game time reaches a multiple of this. */
const OFFER_EVERY = 100;
export const BOSS_AT = 450;
export const P1_DOWN_AT = 520;

export const score = defineNumbers(
  'drift.score',
  { points: 0, offer: false as boolean, bonus: 0 },
  { fieldsSince: { bonus: 2 } },
);
const pick = defineCommand('drift.pick', 'pilot', z.object({ card: z.int() }));
const luck = defineStream('drift.luck');
const prizes = defineContent('drift.prizes', z.object({ id: z.string(), points: z.number().check(z.lte(100)) }));

/** A tiny game with one of everything that a replay has to carry. Revision 2 scores differently. */
export function drift({ revision = 1, extra = (_context: TickContext): void => undefined } = {}): SimPlugin {
  return definePlugin({
    id: 'drift',
    revision,
    tunables: [speed],
    state: [score, luck],
    content: [prizes],
    scenarios: [
      { id: 'mission', label: 'Mission' },
      { id: 'practice', label: 'Practice' },
    ],
    holds: ({ state }) => state(score).offer,
    commands: [
      pick.handle(({ state }, { card }) => {
        state(score).points += card;
        state(score).offer = false;
      }),
    ],
    systems: [
      {
        id: 'move',
        phase: 'move',
        run({ pilots, input, tuned }) {
          for (const pilot of pilots.present) {
            pilot.x += (input(pilot.slot).moveX / 127) * tuned(speed);
            pilot.y += (input(pilot.slot).moveY / 127) * tuned(speed);
          }
        },
      },
      {
        id: 'score',
        phase: 'settle',
        run(context) {
          const { state, content, time, pilots } = context;
          const prize = state(luck).pick(content(prizes)).points;
          state(score).points += context.revision('drift') >= 2 ? 2 * prize + state(score).bonus++ : prize;
          if (time % OFFER_EVERY === 0) state(score).offer = true;
          if (time === P1_DOWN_AT) pilots.slots[0].down = true;
          extra(context);
        },
      },
    ],
    provides: [
      prizes.fill({ id: 'small', points: 1 }, { id: 'large', points: 5 }),
      figures.fill(
        {
          id: 'bosses',
          label: 'Bosses',
          of: 'run',
          shownIn: [],
          mark: 'Boss at {time}',
          read: ({ time }) => Number(time >= BOSS_AT),
        },
        { id: 'points', label: 'Points', of: 'run', read: ({ state }) => state(score).points },
        { id: 'seat', label: 'Seat', of: 'pilot', read: (_, slot) => slot + 1 },
      ),
      headlines.fill(({ outcome }) =>
        outcome === 'won' ? { text: '{winners} drifted home', winners: [0] } : undefined,
      ),
      providePerRun(autopilot, (context) => (slot) => {
        const random = createRandom(context.setup.seed, `bot ${slot}`);
        return {
          fly: () => ({ moveX: random.below(255) - 127, moveY: random.below(255) - 127, aimX: 0, aimY: 0, buttons: 0 }),
          choose(how) {
            // The best pick takes some thought, so that recordings have time spent in a menu.
            const ready = how === 'first' || context.tick % 30 === 0;
            const mine = context.state(score).offer && context.pilots.present[0].slot === slot;
            return ready && mine ? pick.create({ card: how === 'first' ? 0 : 2 }, slot) : undefined;
          },
        };
      }),
    ],
  });
}

export const DRIFT = [drift()];
