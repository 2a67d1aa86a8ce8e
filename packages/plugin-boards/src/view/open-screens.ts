import type { Host, Run } from '@fourship/core/sim';
import { shell, type Screen } from '@fourship/core/view';
import type { Finished } from './documents.ts';
import { ownBoardRun } from './own-board-run.ts';

/** Where the Boards screen opens. */
export interface Place {
  /** An id, or `daily` or `weekly`. */
  readonly board?: string;
  readonly pilots?: number;
  /** On the page of one's own rows. */
  readonly yours?: boolean;
}

/** What the Boards screen is given. */
export interface BoardsParams extends Place {
  /** Opens it again, as after watching a row. */
  readonly reopen: (place: Place) => void;
}

/** What the screen for entering a run is given. */
export interface EntryParams {
  readonly run: Run | Finished;
  readonly showBoard: (place: Place) => void;
}

const boardsScreen: Screen<BoardsParams> = {
  id: 'boards',
  kind: 'menu',
  load: () => import('./screens/boards-screen.tsx'),
};
const entryScreen: Screen<EntryParams> = {
  id: 'board-entry',
  kind: 'menu',
  load: () => import('./screens/entry-screen.tsx'),
};

/** Opens the Boards screen. */
export function openBoards(host: Host, place: Place): void {
  host.get(shell).open(boardsScreen, { ...place, reopen: (again) => openBoards(host, again) });
}

/** Offers to enter the run on show. */
export function openEntry(host: Host): void {
  const run = ownBoardRun(host);
  if (run) host.get(shell).open(entryScreen, { run, showBoard: (place) => openBoards(host, place) });
}
