import { FourshipError } from '@fourship/core/sim';
import { createAction, NeedsRole, Outcome } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isSameOverlay } from '../../shared/changes.ts';
import { stateAt, type Overlay } from '../../shared/overlays.ts';
import { MAX_NOTE_LENGTH } from '../../shared/overrides.ts';
import type { LiveProps } from '../parts/with-live.tsx';
import { asTyped, attempt, readForm, readValues, type OverlayForm } from './form-state.ts';
import { localZone } from './local-time.ts';
import { openForm } from './open-form.ts';
import { OverlayDiff } from './overlay-diff.tsx';
import { Rehearsal } from './rehearsal.tsx';
import { replaceOverlay } from './requests.ts';
import { TimeField } from './time-field.tsx';
import { ValueFields } from './value-fields.tsx';

interface EditorProps extends LiveProps {
  readonly form: OverlayForm;
  /** The overlay that is being edited, as it is now. */
  readonly current: Overlay | undefined;
  /** The server's clock. */
  readonly now: string;
  readonly onClose: (done?: string) => void;
}

/** Enter ends a number in the other tabs. Here it would put a half-made overlay live, for everybody. */
function keepEnterFromSaving(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

/** The form that makes or changes an overlay. */
export function OverlayEditor({ host, editor, live, draft, form, current, now, onClose }: EditorProps): VNode {
  const { tunables } = editor;
  const { base } = form;
  const [saving] = useState(createAction);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const drafted = Object.keys(draft.edits).length;
  const isOvertaken = !saving.busy.value && !isSameOverlay(base, current);

  function change(fields: Partial<OverlayForm>): void {
    host.get(openForm).value = { ...form, ...fields };
    saving.said.value = {};
  }

  /** Edits that now live in the overlay must not also be published to everybody. */
  function takeOutOfDraft({ values }: Overlay): void {
    const latest = editor.saved.value.draft;
    const rest = Object.entries(latest.edits).filter(([key, value]) => values[key] !== value);
    editor.setDraft({ ...latest, edits: Object.fromEntries(rest) });
  }

  async function save(): Promise<string> {
    const overlay = readForm(tunables, form);
    if (overlay.until !== base?.until && stateAt(overlay, Date.parse(now)) === 'ended') {
      throw new FourshipError('That end has already passed, so nobody would get this overlay.');
    }
    const revision = await replaceOverlay(host, overlay.name, base, overlay);
    takeOutOfDraft(overlay);
    onClose(`Saved ${overlay.name}, as revision ${revision}.`);
    return '';
  }

  function submit(event: Event): void {
    event.preventDefault();
    void saving.start(save);
  }

  return (
    <section class="panel overlay-editor" aria-labelledby="overlay-heading">
      <h2 id="overlay-heading" ref={heading} tabIndex={-1}>
        {base ? `Edit ${base.name}` : 'New overlay'}
      </h2>
      <form id="overlay-form" onSubmit={submit} onKeyDown={keepEnterFromSaving}>
        <div class="fields">
          <div class="field">
            <label for="overlay-name">Name</label>
            <input
              id="overlay-name"
              autocomplete="off"
              placeholder="double-xp"
              readOnly={base !== undefined}
              value={form.name}
              onInput={({ currentTarget }) => change({ name: currentTarget.value })}
            />
            <p class="muted">It cannot be changed later.</p>
          </div>
          <div class="field">
            <label for="overlay-share">Share of players (%)</label>
            <input
              id="overlay-share"
              inputMode="decimal"
              autocomplete="off"
              value={form.percent}
              onInput={({ currentTarget }) => change({ percent: currentTarget.value })}
            />
            <p class="muted">Under 100, it is an experiment. A change starts its count again.</p>
          </div>
          <TimeField
            id="overlay-from"
            label={`Starts (${localZone()})`}
            whenEmpty="As soon as it is saved."
            time={form.from}
            onChange={(from) => change({ from })}
          />
          <TimeField
            id="overlay-until"
            label={`Ends (${localZone()})`}
            whenEmpty="Not until you end it."
            time={form.until}
            onChange={(until) => change({ until })}
          />
        </div>
        <ValueFields
          keys={tunables}
          live={live.values}
          values={form.values}
          onChange={(values) => change({ values })}
        />
        {drafted > 0 && (
          <p>
            <button type="button" onClick={() => change({ values: { ...form.values, ...asTyped(draft.edits) } })}>
              Take the draft's {drafted === 1 ? 'change' : `${drafted} changes`}
            </button>{' '}
            <span class="muted">What the overlay takes leaves your draft when you save.</span>
          </p>
        )}
        <div class="field">
          <label for="overlay-note">Note</label>
          <textarea
            id="overlay-note"
            rows={2}
            maxLength={MAX_NOTE_LENGTH}
            placeholder="Why this overlay?"
            value={form.note}
            onInput={({ currentTarget }) => change({ note: currentTarget.value })}
          />
        </div>
      </form>
      {isOvertaken && (
        <div class="merge">
          <p>Somebody else has changed this overlay while you were editing it.</p>
          <OverlayDiff tunables={tunables} before={base && [base]} after={current && [current]} />
          <button onClick={() => change({ base: current })}>Keep my version</button>
        </div>
      )}
      <Outcome of={saving} doing="Saving…" />
      <Rehearsal host={host} live={live} values={attempt(() => readValues(tunables, form)).value}>
        <NeedsRole host={host} role="editor">
          <button class="primary" form="overlay-form" disabled={isOvertaken}>
            Save overlay
          </button>
        </NeedsRole>
        <button onClick={() => onClose()}>Cancel</button>
      </Rehearsal>
    </section>
  );
}
