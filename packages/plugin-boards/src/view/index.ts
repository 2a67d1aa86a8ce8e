import type { Host } from '@fourship/core/sim';
import {
  defineViewPlugin,
  launchers,
  menuEntries,
  observers,
  startupTasks,
  storage,
  type ViewPlugin,
} from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { dailySetup } from '@fourship/plugin-hangar/contract';
import { OUTBOX_PREFIX } from './keys.ts';
import { openBoards, openEntry } from './open-screens.ts';
import { keepOwnRuns, noteWholeFlights, ownBoardRun } from './own-board-run.ts';

/** The title does not wait for this, and the sender is loaded only if there is something to send. */
async function sendWhatWaits(host: Host): Promise<void> {
  if ((await host.get(storage).keys(OUTBOX_PREFIX)).length === 0) return;
  await (await import('./outbox.ts')).outboxOf(host).send();
}

/** The Boards screen, entering a run from its results, and the daily run's setup. */
const plugin: ViewPlugin = defineViewPlugin({
  id: 'boards',
  core: { min: 2 },
  provides: [
    launchers.fill({
      id: 'boards',
      label: msg('Boards'),
      description: msg('Fly the same run as everybody, and watch the best.'),
      order: 70,
      group: 'together',
      parameter: 'board',
      load: () =>
        Promise.resolve({ default: (host, query) => openBoards(host, { board: query.get('board') ?? undefined }) }),
    }),
    // Offline, and before its first use, this code may not be there either. The daily run then goes on without a board.
    dailySetup.wrap(
      (stock, host) => () => import('./fly-board.ts').then(({ pinnedDaily }) => pinnedDaily(host), stock),
    ),
    observers.fill(
      ...[noteWholeFlights, keepOwnRuns].map((observer) => ({ load: () => Promise.resolve({ default: observer }) })),
    ),
    menuEntries.fill({
      menu: 'results',
      label: msg('Enter on the board'),
      order: 1,
      testId: 'enter-board',
      when: (host) => ownBoardRun(host) !== undefined,
      activate: openEntry,
    }),
    // What cannot be sent now stays where it is, for the next visit.
    startupTasks.fill((host) => void sendWhatWaits(host).catch(() => undefined)),
  ],
});

export default plugin;
