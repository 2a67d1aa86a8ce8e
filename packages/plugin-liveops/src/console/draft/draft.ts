import { findTunableProblems, withOverrides, type Tunable, type TunableValues } from '@fourship/core/sim';
import { foreignValues, NO_OVERRIDES, withinBounds, type Overrides } from '../../shared/overrides.ts';

/** Unpublished edits, and the revision that they were made against. */
export interface Draft {
  readonly base: Overrides;
  /** An edit to the default value removes the override. */
  readonly edits: TunableValues;
  /** What will be published with them. */
  readonly note: string;
}

/** A draft with no edits. */
export const EMPTY_DRAFT: Draft = { base: NO_OVERRIDES, edits: {}, note: '' };

/** A key that both the draft and a later publish changed, to different values. */
export interface Conflict {
  readonly key: string;
  readonly mine: number;
  readonly theirs: number;
}

/** Whether there is anything to publish. */
export function hasEdits({ edits }: Draft): boolean {
  return Object.keys(edits).length > 0;
}

/** Whether somebody has published since the edits were made. */
export function isBehind(draft: Draft, live: Overrides): boolean {
  return hasEdits(draft) && JSON.stringify(draft.base) !== JSON.stringify(live);
}

/** The draft with these values changed. Setting a value back to the live one undoes its edit. */
export function edit(tunables: readonly Tunable[], draft: Draft, live: Overrides, changes: TunableValues): Draft {
  const effective = withOverrides(tunables, live.values);
  const edits = Object.entries({ ...draft.edits, ...changes }).filter(([key, value]) => value !== effective[key]);
  return { ...draft, base: hasEdits(draft) ? draft.base : live, edits: Object.fromEntries(edits) };
}

/** The overrides that publishing would leave live: the edits on top of everybody else's work. */
export function proposedValues(tunables: readonly Tunable[], { edits }: Draft, live: Overrides): TunableValues {
  const reset = new Set(tunables.filter((tunable) => edits[tunable.key] === tunable.default).map(({ key }) => key));
  const own = Object.entries({ ...withinBounds(tunables, live.values), ...withinBounds(tunables, edits) });
  return { ...foreignValues(tunables, live.values), ...Object.fromEntries(own.filter(([key]) => !reset.has(key))) };
}

/** The edits that would undo somebody else's change. */
export function conflictsOf(tunables: readonly Tunable[], { base, edits }: Draft, live: Overrides): Conflict[] {
  const [before, now] = [base, live].map(({ values }) => withOverrides(tunables, values));
  return Object.entries(edits)
    .map(([key, mine]) => ({ key, mine, theirs: now[key] }))
    .filter(({ key, mine, theirs }) => theirs !== before[key] && theirs !== mine);
}

/** The draft moved onto the live revision, less the edits in `yielded`. */
export function merge(tunables: readonly Tunable[], draft: Draft, live: Overrides, yielded: readonly string[]): Draft {
  const kept = Object.entries(draft.edits).filter(([key]) => !yielded.includes(key));
  return edit(tunables, { ...draft, edits: {} }, live, Object.fromEntries(kept));
}

/** What is left of a draft once `sent` has been published: whatever was edited or noted since. */
export function afterPublishing(tunables: readonly Tunable[], draft: Draft, sent: Draft, published: Overrides): Draft {
  if (draft.base.revision >= published.revision) return draft;
  const later = Object.entries(draft.edits).filter(([key, value]) => sent.edits[key] !== value);
  const note = draft.note === sent.note ? '' : draft.note;
  return edit(tunables, { ...EMPTY_DRAFT, note }, published, Object.fromEntries(later));
}

/** Why each saved edit that this build cannot publish is left out. */
export function unusableEdits(tunables: readonly Tunable[], { edits }: Draft): string[] {
  return findTunableProblems(tunables, edits).map(({ message }) => message);
}
