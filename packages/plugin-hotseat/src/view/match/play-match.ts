import { messageOf, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { nextTurn, roundsClosed, turnsTaken } from '../../sim/match/match.ts';
import { historyOf } from '../../sim/match/standings.ts';
import { removeMatch } from '../saves/shelf.ts';
import { orderScreen } from '../screens/order.tsx';
import { podiumScreen } from '../screens/podium.tsx';
import { routesScreen } from '../screens/routes.tsx';
import { scoreboardScreen } from '../screens/scoreboard.tsx';
import { publishSorties } from './publish.ts';
import { Table, type Sitting } from './table.ts';
import { playOpening, playSortie, simulateSortie } from './turns.ts';

async function playTurns(table: Table): Promise<void> {
  if (turnsTaken(table.match) === 0) {
    await Promise.all([table.save(), table.ask(orderScreen, { match: table.match }, undefined)]);
  } else {
    void table.save();
  }
  for (let turn = nextTurn(table.match); turn && !table.left; turn = nextTurn(table.match)) {
    if (turn.round === 0) await playOpening(table, turn);
    else await (table.match.seats[turn.seat].human ? playSortie : simulateSortie)(table, turn);
    const { match } = table;
    if (roundsClosed(match) === turn.round && turn.round > 0 && nextTurn(match)) {
      await table.ask(scoreboardScreen, { match, history: historyOf(match, turn.round) }, undefined);
    }
  }
}

async function playFinale(table: Table, { id, rematch }: Sitting): Promise<void> {
  const { host, match } = table;
  const history = historyOf(match, roundsClosed(match));
  const publishing = publishSorties(host, id, table).then(
    () => true,
    (error: unknown) => void host.get(shell).notify(`The match could not be added to Replays. ${messageOf(error)}`),
  );
  await table.ask(routesScreen, { match, history }, undefined);
  const showPodium = (): void => {
    const watchAgain = (): void => table.show(routesScreen, { match, history, done: showPodium });
    table.show(podiumScreen, { match, history, rematch, watchAgain });
  };
  showPodium();
  // The save stays until the players leave the podium, so that a reload comes back to it.
  const [published] = await Promise.all([publishing, table.leaving]);
  if (published) await removeMatch(host, id);
}

/** Plays a match from wherever it stands to the podium. A fault ends on the title screen, with the save kept. */
export function playMatch(host: Host, sitting: Sitting): void {
  const table = new Table(host, sitting);
  playTurns(table)
    .then(() => (table.left ? undefined : playFinale(table, sitting)))
    .catch((error: unknown) => table.stop(`The match has stopped, and its save is kept. ${messageOf(error)}`));
}
