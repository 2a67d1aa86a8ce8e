import { NeedsRole } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changesBetween } from '../../shared/changes.ts';
import { isSplit, type ListedOverlay } from '../../shared/overlays.ts';
import { Diff } from '../parts/diff.tsx';
import type { LiveProps } from '../parts/with-live.tsx';
import { describeReach } from './describe.ts';
import { ExperimentReport } from './experiment-report.tsx';
import { Rehearsal } from './rehearsal.tsx';

interface CardProps extends LiveProps {
  readonly overlay: ListedOverlay;
  /** Undefined while a form is open, whose edits would be lost. */
  readonly onEdit: (() => void) | undefined;
  readonly onEnd: () => void;
  readonly onDelete: () => void;
}

/** One overlay: who gets what and when, and how its sides compare. */
export function OverlayCard({ host, editor, live, overlay, onEdit, onEnd, onDelete }: CardProps): VNode {
  const { name, state, note, values } = overlay;
  const [isComparing, setComparing] = useState(state === 'on');
  const laid = { ...live.values, ...values };
  return (
    <li class={`panel overlay ${state}`} data-overlay={name}>
      <div class="overlay-about">
        <div>
          <h2>
            {name} <span class="tag">{state}</span>
          </h2>
          <p>{describeReach(overlay)}.</p>
          <p class="note muted">{note}</p>
        </div>
        {changesBetween(live.values, laid).length > 0 ? (
          <Diff tunables={editor.tunables} before={live.values} after={laid} sides={['Live', 'Overlay']} />
        ) : (
          <p class="muted">No value differs from the live ones.</p>
        )}
      </div>
      <Rehearsal host={host} live={live} name={overlay.name} values={values}>
        <button disabled={!onEdit} onClick={onEdit}>
          Edit
        </button>
        <NeedsRole host={host} role="editor">
          <button disabled={state !== 'on'} onClick={onEnd}>
            End now
          </button>
          <button onClick={onDelete}>Delete</button>
        </NeedsRole>
        {isSplit(overlay) && (
          <button aria-pressed={isComparing} onClick={() => setComparing(!isComparing)}>
            Compare sides
          </button>
        )}
      </Rehearsal>
      {isSplit(overlay) && isComparing && <ExperimentReport host={host} overlay={overlay} />}
    </li>
  );
}
