import survival from '@fourship/plugin-survival/sim';
import hotseat from '../index.ts';
import { playBotMatch } from './bot-match.fixture.ts';
import { createMatch, nextTurn, openingOf, takeTurn, type Match, type Report } from './match.ts';
import { readSeats } from './seats.ts';

export const plugins = [survival, hotseat];

/** A match whose opening round bots have played. `tunables` are hotseat's, without the namespace. */
export function openedMatch({ seed = 1, seats = 'Ada,Bo', order = [] as number[], tunables = {} } = {}): Match {
  const values = Object.entries<number>(tunables).map(([key, value]) => [
    key.includes('.') ? key : `Hotseat.${key}`,
    value,
  ]);
  const match = createMatch(plugins, { seed, seats: readSeats(seats, seed), tunables: Object.fromEntries(values) });
  return playBotMatch(plugins, order.length > 0 ? { ...match, order } : match, match.seats.length).match;
}

/** Takes the turn that is due with a made-up report, in which nothing happens but what is given. */
export function withReport(match: Match, given: Partial<Report>): Match {
  const { hull, weapon } = openingOf(match, nextTurn(match)!.seat);
  const blank = { ledger: [], route: [0, 0], end: { x: 0, y: 0 }, chart: '', known: [], spotted: [] };
  return takeTurn(match, { report: { ...blank, loadout: { hull, firstWeapon: weapon }, ...given } });
}

/** Closes a round with made-up reports, given by seat. */
export function withRound(match: Match, ...bySeat: Partial<Report>[]): Match {
  return match.order.reduce((played, seat) => withReport(played, bySeat[seat] ?? {}), match);
}
