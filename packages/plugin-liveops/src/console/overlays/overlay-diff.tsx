import type { LiveKey } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { changesBetween, overlayChanges } from '../../shared/changes.ts';
import type { Overlay } from '../../shared/overlays.ts';
import { Diff } from '../parts/diff.tsx';
import { describeReach } from './describe.ts';

interface OverlayDiffProps {
  readonly tunables: readonly LiveKey[];
  readonly before: readonly Overlay[] | undefined;
  readonly after: readonly Overlay[] | undefined;
}

/** The overlays that were added, changed or deleted. */
export function OverlayDiff({ tunables, before, after }: OverlayDiffProps): VNode {
  return (
    <>
      {overlayChanges(before, after).map(({ name, from, to }) => {
        const [was, is] = [from, to].map((overlay) => overlay && describeReach(overlay));
        const [oldValues, newValues] = [from?.values ?? {}, to?.values ?? {}];
        return (
          <div key={name}>
            <p>
              Overlay <strong>{name}</strong> {from && to ? 'changed' : to ? 'added' : 'deleted'}. {is ?? was}.
              {was && is && was !== is && <span class="muted"> Before: {was}.</span>}
            </p>
            {changesBetween(oldValues, newValues).length > 0 && (
              <Diff tunables={tunables} before={oldValues} after={newValues} whenUnset="not set" />
            )}
          </div>
        );
      })}
    </>
  );
}
