import type { TickContext } from '@fourship/core/sim';

/** For each named change, whether a run is new enough to have it. */
export type Changes<Name extends string> = Readonly<Record<Name, (context: Pick<TickContext, 'revision'>) => boolean>>;

/**
 * A plugin's one table of changes to its logic, each with the revision that brought it. It is the last resort: a new
 * row, a behaviour under a new id, or a system with `since` needs no branch at all.
 */
export function defineChanges<Name extends string>(
  plugin: string,
  since: Readonly<Record<Name, number>>,
): Changes<Name> {
  const entries = Object.entries<number>(since).map(([name, first]) => [
    name,
    ({ revision }: Pick<TickContext, 'revision'>) => revision(plugin) >= first,
  ]);
  return Object.fromEntries(entries) as Changes<Name>;
}
