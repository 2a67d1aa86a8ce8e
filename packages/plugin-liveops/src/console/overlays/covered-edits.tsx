import { useLoaded } from '@fourship/kit/console';
import { formatList } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import type { LiveProps } from '../parts/with-live.tsx';
import { describeReach } from './describe.ts';
import { listOverlays } from './requests.ts';

/** Names the overlays that would hide a draft's edits from some players. */
export function CoveredEdits({ host, live, draft }: LiveProps): VNode {
  const { overlays = [] } = useLoaded(() => listOverlays(host), live.revision).value ?? {};
  return (
    <>
      {overlays.map((overlay) => {
        const covered = Object.keys(draft.edits).filter((key) => key in overlay.values);
        if (covered.length === 0 || overlay.state === 'ended') return undefined;
        return (
          <p key={overlay.name} class="merge note">
            The overlay <a href="#overlays">{overlay.name}</a> also sets {formatList(covered)}, and wins while it is on.{' '}
            {describeReach(overlay)}.
          </p>
        );
      })}
    </>
  );
}
