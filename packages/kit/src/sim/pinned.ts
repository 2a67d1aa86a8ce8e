import type { CrewMember, Setup } from '@fourship/core/sim';

/** The entry of a setup's `data` that pins it. What it holds is for whoever pinned it. */
export const PINNED = 'pinned';

/** A pinned setup is the same for everybody: no live value reaches its runs, and on the couch nobody joins them. */
export function isPinned({ data }: Setup): boolean {
  return Object.hasOwn(data, PINNED);
}

/** A pinned setup as this crew flies it. They bring nothing of their own. */
export function crewPinned(setup: Setup, crew: readonly CrewMember[]): Setup {
  return { ...setup, crew: crew.map(({ loadout, ...member }) => member) };
}
