import { refused } from './reasons.ts';

/** A board's route, under `api/`. Its name may have been typed. */
export function boardPath(board: string): string {
  if (/^[\s.]*$/.test(board)) throw refused('no-board', { board });
  return `boards/${encodeURIComponent(board)}`;
}
