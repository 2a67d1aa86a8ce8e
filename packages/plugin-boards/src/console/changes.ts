import type { Ban, ModeratedRow } from '../shared/moderation.ts';

/** Something that an operator does, as a request under `api/board-moderation/`. */
export interface Change {
  readonly label: string;
  readonly method: 'PUT' | 'DELETE';
  readonly path: string;
  /** Said once it is done. */
  readonly done: string;
}

/** Hides a row, or shows it again. */
export function toggleRow({ id, hidden }: ModeratedRow): Change {
  const path = `hidden-rows/${id}`;
  return hidden
    ? { label: 'Show row', method: 'DELETE', path, done: 'The row is no longer hidden.' }
    : {
        label: 'Hide row',
        method: 'PUT',
        path,
        done: 'The row is hidden. Find it under Newest entries, or by its name.',
      };
}

const BANS = {
  name: {
    route: 'hidden-names',
    set: ['Hide name', 'The name is hidden on every row, and cannot be used again.'],
    lift: ['Show name', 'The name is shown again.'],
  },
  owner: {
    route: 'barred-owners',
    set: ['Bar owner', 'The owner’s rows are hidden, and that browser can enter no more.'],
    lift: ['Lift bar', 'The owner’s rows are back.'],
  },
} as const;

/** Sets a ban, or lifts one that is in force. */
export function toggleBan({ kind, value }: Pick<Ban, 'kind' | 'value'>, inForce: boolean): Change {
  const [label, done] = BANS[kind][inForce ? 'lift' : 'set'];
  const path = `${BANS[kind].route}?${new URLSearchParams({ [kind]: value }).toString()}`;
  return { label, method: inForce ? 'DELETE' : 'PUT', path, done };
}
