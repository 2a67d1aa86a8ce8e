import { createRun, type Frame, type Run, type SimPlugin } from '@fourship/core/sim';
import { sortieFrames } from '../navigator.ts';
import { nextTurn, takeTurn, turnsTaken, type Match, type Turn } from './match.ts';
import { botOpening } from './opening.ts';
import { reportOf, sortieSetup } from './sortie.ts';

/** Flies one sortie with a bot, to its end. */
export function flyBotSortie(plugins: readonly SimPlugin[], match: Match, turn: Turn): { run: Run; frames: Frame[] } {
  const run = createRun(plugins, sortieSetup(match, turn));
  const nextFrame = sortieFrames(run);
  const frames: Frame[] = [];
  while (run.outcome === 'running') run.step(frames[frames.push(nextFrame()) - 1]);
  return { run, frames };
}

/** Plays a match on with bots in every seat, to its end or until `turns` have been taken. Returns the frames too. */
export function playBotMatch(
  plugins: readonly SimPlugin[],
  from: Match,
  turns = Infinity,
): { match: Match; flights: Frame[][] } {
  let match = from;
  const flights: Frame[][] = [];
  for (let turn = nextTurn(match); turn && turnsTaken(match) < turns; turn = nextTurn(match)) {
    if (turn.round === 0) {
      match = takeTurn(match, { opening: botOpening(match, turn.seat) });
    } else {
      const { run, frames } = flyBotSortie(plugins, match, turn);
      match = takeTurn(match, { report: reportOf(run) });
      flights.push(frames);
    }
  }
  return { match, flights };
}
