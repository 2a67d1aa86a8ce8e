import { FourshipError } from '@fourship/core/sim';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_NOTE_LENGTH } from '../../shared/overrides.ts';
import { useAction } from '../parts/action.tsx';
import { Diff } from '../parts/diff.tsx';
import type { LiveProps } from '../parts/with-live.tsx';
import { edit, EMPTY_DRAFT, hasEdits, isBehind, proposedValues, unusableEdits, type Draft } from './draft.ts';
import { MergeForm } from './merge-form.tsx';

/** The draft's diff, and the form that publishes it. `children` go beside the buttons. */
export function DraftPanel(props: LiveProps & { readonly children?: ComponentChildren }): VNode {
  const { desk, live, draft, children } = props;
  const { tunables } = desk;
  const [discarded, setDiscarded] = useState<Draft>();
  const { act, outcome } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  const proposed = proposedValues(tunables, draft, live);
  const behind = isBehind(draft, live);

  async function publish(): Promise<string> {
    const published = await desk.publish(draft.base, proposed, draft.note.trim());
    if (!published) throw new FourshipError('Somebody else published first, so your draft was not published.');
    // Keeps whatever was edited while the request was under way.
    const later = Object.entries(desk.current().draft.edits).filter(([key, value]) => draft.edits[key] !== value);
    replace(edit(tunables, EMPTY_DRAFT, published, Object.fromEntries(later)));
    return `Published revision ${published.revision}.`;
  }

  /** The control that had the focus goes away with the draft, so the heading takes it. */
  function replace(next: Draft, undo?: Draft): void {
    desk.setDraft(next);
    setDiscarded(undo);
    heading.current?.focus();
  }

  function takeMerged(merged: Draft): void {
    replace(merged);
    act(() => Promise.resolve(`Merged with revision ${live.revision}.`));
  }

  function submit(event: Event): void {
    event.preventDefault();
    act(publish);
  }

  return (
    <section class="panel" aria-labelledby="draft-heading">
      <h2 id="draft-heading" ref={heading} tabIndex={-1}>
        Draft <span class="tag">revision {live.revision} is live</span>
      </h2>
      {outcome}
      {behind && <MergeForm {...props} key={live.revision} onMerge={takeMerged} />}
      {unusableEdits(tunables, draft).map((reason) => (
        <p key={reason} role="alert">
          This edit will be left out: {reason}
        </p>
      ))}
      {hasEdits(draft) ? (
        <form onSubmit={submit}>
          <Diff tunables={tunables} before={live.values} after={proposed} sides={['Live', 'Draft']} />
          <label for="note">Note</label>
          <textarea
            id="note"
            rows={2}
            maxLength={MAX_NOTE_LENGTH}
            placeholder="Why this change?"
            value={draft.note}
            onInput={({ currentTarget }) => desk.setDraft({ ...desk.current().draft, note: currentTarget.value })}
          />
          <div class="row">
            <button class="primary" disabled={behind}>
              Publish
            </button>
            <button type="button" onClick={() => replace(EMPTY_DRAFT, draft)}>
              Discard
            </button>
            {children}
          </div>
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
