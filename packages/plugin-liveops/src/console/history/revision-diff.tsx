import type { LiveKey } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { changesBetween, overlayChanges } from '../../shared/changes.ts';
import type { Revision } from '../../shared/history.ts';
import { OverlayDiff } from '../overlays/overlay-diff.tsx';
import { Diff } from '../parts/diff.tsx';

/** All that a revision makes live. */
export type Contents = Pick<Revision, 'values' | 'overlays' | 'message'>;

interface RevisionDiffProps {
  readonly tunables: readonly LiveKey[];
  readonly before: Contents;
  readonly after: Contents;
  readonly sides?: readonly [string, string];
}

const valuesDiffer = (one: Contents, other: Contents): boolean => changesBetween(one.values, other.values).length > 0;

/** Whether any value, any overlay or the message differs. */
export function contentsDiffer(one: Contents, other: Contents): boolean {
  return (
    valuesDiffer(one, other) || overlayChanges(one.overlays, other.overlays).length > 0 || one.message !== other.message
  );
}

/** What differs between two revisions. */
export function RevisionDiff({ tunables, before, after, sides }: RevisionDiffProps): VNode {
  return (
    <>
      {(valuesDiffer(before, after) || !contentsDiffer(before, after)) && (
        <Diff tunables={tunables} before={before.values} after={after.values} sides={sides} />
      )}
      <OverlayDiff tunables={tunables} before={before.overlays} after={after.overlays} />
      {before.message !== after.message && (
        <p class="note">{after.message ? `Title message: “${after.message}”` : 'Title message removed.'}</p>
      )}
    </>
  );
}
