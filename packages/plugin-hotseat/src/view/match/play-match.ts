import type { Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { nextTurn, roundsClosed, turnsTaken } from '../../sim/match/match.ts';
import { historyOf } from '../../sim/match/standings.ts';
import { removeMatch, scoreboardKey } from '../saves/stored-matches.ts';
import { orderScreen } from '../screens/order.tsx';
import { podiumScreen } from '../screens/podium.tsx';
import { routesScreen } from '../screens/routes.tsx';
import { scoreboardScreen } from '../screens/scoreboard.tsx';
import { MatchSession, type MatchToPlay } from './match-session.ts';
import { publishSorties } from './publish.ts';
import { playOpening, playSortie, simulateSortie } from './turns.ts';

/** Shows the scoreboard of the round that has closed, unless the players have already gone on from it. */
async function showScoreboardIfDue(session: MatchSession): Promise<void> {
  const { host, id, match } = session;
  const closed = roundsClosed(match);
  if (!nextTurn(match) || (await host.get(storage).read(scoreboardKey(id))) !== closed) return;
  await session.ask(scoreboardScreen, { match, history: historyOf(match, closed) }, undefined);
  await host.get(storage).remove(scoreboardKey(id));
}

async function playTurns(session: MatchSession): Promise<void> {
  if (turnsTaken(session.match) === 0) {
    await Promise.all([session.save(), session.ask(orderScreen, { match: session.match }, undefined)]);
  } else {
    void session.save();
  }
  await showScoreboardIfDue(session);
  for (let turn = nextTurn(session.match); turn && !session.left; turn = nextTurn(session.match)) {
    if (turn.round === 0) {
      await playOpening(session, turn);
      continue;
    }
    // Noted before the round can close, so that a reload at any moment after that comes back to its scoreboard.
    void session.host.get(storage).write(scoreboardKey(session.id), turn.round);
    await (session.match.seats[turn.seat].human ? playSortie : simulateSortie)(session, turn);
    await showScoreboardIfDue(session);
  }
}

async function playFinale(session: MatchSession, { id, rematch }: MatchToPlay): Promise<void> {
  const { host, match } = session;
  const history = historyOf(match, roundsClosed(match));
  const publishing = publishSorties(host, id, session).then(
    () => true,
    (error: unknown) =>
      void host
        .get(shell)
        .notify(t('The match could not be added to Replays. {cause}', { cause: describeError(error) })),
  );
  await session.ask(routesScreen, { match, history }, undefined);
  const showPodium = (): void => {
    const watchAgain = (): void => session.show(routesScreen, { match, history, done: showPodium });
    session.show(podiumScreen, { match, history, rematch, watchAgain });
  };
  showPodium();
  // The save stays until the players leave the podium, so that a reload comes back to it.
  const [published] = await Promise.all([publishing, session.leaving]);
  if (published) await removeMatch(host, id);
}

/** Plays a match from wherever it stands to the podium. A fault ends on the title screen, with the save kept. */
export function playMatch(host: Host, toPlay: MatchToPlay): void {
  const session = new MatchSession(host, toPlay);
  playTurns(session)
    .then(() => (session.left ? undefined : playFinale(session, toPlay)))
    .catch((error: unknown) =>
      session.stop(t('The match has stopped, and its save is kept. {cause}', { cause: describeError(error) })),
    );
}
