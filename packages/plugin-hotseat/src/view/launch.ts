import { isFourshipError, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { randomSeed } from '@fourship/kit/view';
import { findSeatProblem, readSeats } from '../sim/match/seats.ts';
import { forgetMatchAddress } from './match/address.ts';
import { resumeMatch, startMatch } from './match/start.ts';
import { setupScreen } from './screens/setup.tsx';

function seedIn(query: URLSearchParams, notify: (message: string) => void): number {
  const text = query.get('seed')?.trim();
  if (text === undefined) return randomSeed();
  if (/^\d+$/.test(text) && Number(text) <= 0xffffffff) return Number(text);
  notify(t('The seed must be a whole number from 0 to 4294967295, so this match has a random one.'));
  return randomSeed();
}

/** Goes on with the match that the address names, starts the one that it describes, or asks who is playing. */
export default async function launch(host: Host, query: URLSearchParams): Promise<void> {
  const game = host.get(shell);
  const autopilot = query.has('autopilot');
  const [id, list] = [query.get('match'), query.get('seats')];
  if (id !== null) {
    try {
      return await resumeMatch(host, id, autopilot);
    } catch (error) {
      if (!isFourshipError(error)) throw error;
      forgetMatchAddress();
      game.notify(describeError(error));
    }
  } else if (list !== null) {
    const seed = seedIn(query, (message) => game.notify(message));
    const seats = readSeats(list, seed);
    const problem = findSeatProblem(seats);
    if (!problem) return startMatch(host, { seed, seats, quick: query.has('quick') }, autopilot);
    game.notify(problem.message);
  }
  game.open(setupScreen, { autopilot });
}
