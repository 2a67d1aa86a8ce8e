import type { Setup } from '@fourship/core/sim';
import { refused } from '../../shared/reasons.ts';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** The path to the first place where two JSON values differ. A row is named by its id, as in a content key. */
function findDifference(wanted: unknown, found: unknown): string[] | undefined {
  if (!isObject(wanted) || !isObject(found)) return wanted === found ? undefined : [];
  if (Array.isArray(wanted) !== Array.isArray(found)) return [];
  for (const key of new Set([...Object.keys(wanted), ...Object.keys(found)])) {
    const [ours, theirs] = [wanted, found].map((side) => (Object.hasOwn(side, key) ? side[key] : undefined));
    const below = findDifference(ours, theirs);
    const id = Array.isArray(wanted) && isObject(ours) ? ours.id : undefined;
    if (below) return [typeof id === 'string' ? id : key, ...below];
  }
  return undefined;
}

/** The key may be the file's own text. */
function refuseChange(path: readonly string[]): never {
  throw refused('changed-value', { key: path.join('.').replace(/\p{C}/gu, '').slice(0, 120) });
}

/** Refuses, with the cause, a setup that is not the board's as a crew on one screen would fly it. */
export function checkSetup(board: Setup, flown: Setup): void {
  if (flown.seed !== board.seed) throw refused('other-seed', { seed: `${flown.seed}`, wanted: `${board.seed}` });
  for (const part of ['tunables', 'content'] as const) {
    const path = findDifference(board[part], flown[part]);
    if (path) refuseChange(path);
  }
  for (const part of ['scenario', 'options', 'plugins', 'data', 'switchedOff'] as const) {
    const path = findDifference(board[part], flown[part]);
    if (path) refuseChange([part, ...path]);
  }
  if (flown.crew.length === 0 || flown.crew.some(({ screen }) => screen)) refuseChange(['crew']);
  if (flown.crew.some(({ loadout = {} }) => Object.keys(loadout).length > 0)) throw refused('loadout');
}
