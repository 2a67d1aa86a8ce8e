import { useLoaded } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { Diff } from '../parts/diff.tsx';
import type { LiveProps } from '../parts/with-live.tsx';
import { conflictsOf, merge, type Draft } from './draft.ts';

/** Shows what was published since the draft began, and asks about each value that both changed. */
export function MergeForm({ editor, live, draft, onMerge }: LiveProps & { onMerge: (merged: Draft) => void }): VNode {
  const { tunables } = editor;
  const history = useLoaded(editor.history, live.revision).value ?? [];
  const notes = history.filter(({ revision, note }) => revision > draft.base.revision && note !== '').slice(0, 5);

  function submit(event: Event): void {
    event.preventDefault();
    const choices = [...new FormData(event.currentTarget as HTMLFormElement)];
    const yielded = choices.filter(([, side]) => side === 'theirs').map(([key]) => key);
    onMerge(merge(tunables, draft, live, yielded));
  }

  return (
    <form class="merge" aria-labelledby="merge-heading" onSubmit={submit}>
      <h3 id="merge-heading">Published since you began this draft</h3>
      {notes.map(({ revision, note }) => (
        <p key={revision} class="note">
          <span class="muted">Revision {revision}:</span> {note}
        </p>
      ))}
      <Diff tunables={tunables} before={draft.base.values} after={live.values} sides={['Then', 'Now']} />
      {conflictsOf(tunables, draft, live).map(({ key, mine, theirs }) => (
        <fieldset key={key}>
          <legend>You both changed {tunables.find((tunable) => tunable.key === key)?.label}</legend>
          <label>
            <input type="radio" name={key} value="theirs" required /> Take theirs, {theirs}
          </label>
          <label>
            <input type="radio" name={key} value="mine" required /> Keep mine, {mine}
          </label>
        </fieldset>
      ))}
      <button class="primary">Merge</button>
    </form>
  );
}
