import { refused } from '../../shared/reasons.ts';

/** The route of a board that was typed. */
export function boardPath(board: string): string {
  if (/^[\s.]*$/.test(board)) throw refused('no-board', { board });
  return `api/boards/${encodeURIComponent(board)}`;
}
