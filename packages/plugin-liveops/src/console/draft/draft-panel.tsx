import { findValueProblems } from '@fourship/core/sim';
import { Outcome, whyNot } from '@fourship/kit/console';
import { formatList } from '@fourship/kit/sim';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeProblems } from '../../shared/keys.ts';
import { MAX_NOTE_LENGTH, withinBounds } from '../../shared/overrides.ts';
import { CoveredEdits } from '../overlays/covered-edits.tsx';
import { Diff } from '../parts/diff.tsx';
import type { LiveProps } from '../parts/with-live.tsx';
import { useRowsOff } from '../switches/use-rows-off.ts';
import { EMPTY_DRAFT, hasEdits, isBehind, proposedValues, unusableEdits, type Draft } from './draft.ts';
import { MergeForm } from './merge-form.tsx';

/** The draft's diff, and the form that publishes it. `children` go beside the buttons. */
export function DraftPanel(props: LiveProps & { readonly children?: ComponentChildren }): VNode {
  const { editor, live, draft, children } = props;
  const { tunables } = editor;
  const [discarded, setDiscarded] = useState<Draft>();
  const { publishing } = editor.actions;
  const busy = publishing.busy.value;
  const forbidden = whyNot(props.host, 'editor');
  const heading = useRef<HTMLHeadingElement>(null);
  const proposed = proposedValues(tunables, draft, live);
  const behind = isBehind(draft, live);
  const broken = findValueProblems(tunables, withinBounds(tunables, proposed));
  const isOff = useRowsOff(props.host, proposed);
  const idle = tunables.flatMap(({ key, cell }) =>
    cell && key in draft.edits && isOff(cell) ? `${cell.table}.${cell.row}` : [],
  );

  /** The control that had the focus goes away with the draft, so the heading takes it. */
  function replace(next: Draft, undo?: Draft): void {
    editor.setDraft(next);
    setDiscarded(undo);
    heading.current?.focus();
  }

  function takeMerged(merged: Draft): void {
    replace(merged);
    publishing.said.value = { done: `Merged with revision ${live.revision}.` };
  }

  function submit(event: Event): void {
    event.preventDefault();
    setDiscarded(undefined);
    void editor.publishDraft().then(() => {
      // Unless the user has gone on to something else.
      if (document.activeElement?.matches('body, form button')) heading.current?.focus();
    });
  }

  return (
    <section class="panel" aria-labelledby="draft-heading">
      <h2 id="draft-heading" ref={heading} tabIndex={-1}>
        Draft <span class="tag">revision {live.revision} is live</span>
      </h2>
      <Outcome of={publishing} />
      {behind && !busy && <MergeForm {...props} key={live.revision} onMerge={takeMerged} />}
      {unusableEdits(tunables, draft).map((reason) => (
        <p key={reason} role="alert">
          This edit will be left out: {reason}
        </p>
      ))}
      {hasEdits(draft) ? (
        <form onSubmit={submit}>
          <Diff tunables={tunables} before={live.values} after={proposed} sides={['Live', 'Draft']} />
          {broken.length > 0 && <p role="alert">{describeProblems(broken)}</p>}
          <CoveredEdits {...props} />
          {idle.length > 0 && (
            <p class="merge note">
              Edits to {formatList([...new Set(idle)])} reach no new run until <a href="#switches">switched back on</a>.
            </p>
          )}
          <label for="note">Note</label>
          <textarea
            id="note"
            rows={2}
            maxLength={MAX_NOTE_LENGTH}
            placeholder="Why this change?"
            value={draft.note}
            onInput={({ currentTarget }) => editor.setDraft({ ...editor.saved.value.draft, note: currentTarget.value })}
          />
          <div class="row">
            <button
              class="primary"
              disabled={(behind && !busy) || broken.length > 0 || forbidden !== undefined}
              aria-disabled={busy || undefined}
            >
              {busy ? 'Publishing…' : 'Publish'}
            </button>
            <button type="button" disabled={busy} onClick={() => replace(EMPTY_DRAFT, draft)}>
              Discard
            </button>
            {busy ? <progress aria-label="Publishing" /> : children}
          </div>
          {forbidden && <p class="muted">You can try this draft, but not publish it. {forbidden}</p>}
        </form>
      ) : (
        <>
          <p class="muted">No changes. Edits stay in this browser until you publish them.</p>
          {discarded && <button onClick={() => replace(discarded)}>Undo discard</button>}
        </>
      )}
    </section>
  );
}
