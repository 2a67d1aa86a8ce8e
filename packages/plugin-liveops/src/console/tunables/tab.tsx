import { withOverrides } from '@fourship/core/sim';
import { Outcome } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { foreignValues } from '../../shared/overrides.ts';
import { DraftPanel } from '../draft/draft-panel.tsx';
import { edit, proposedValues } from '../draft/draft.ts';
import { matchesSearch } from '../parts/search.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { FileButtons } from './file-buttons.tsx';
import { ForeignValues } from './foreign-values.tsx';
import { TryIt } from './try-it.tsx';
import { TunableRow } from './tunable-row.tsx';
import './tunables.css';

function Tunables(props: LiveProps): VNode {
  const { editor, live, draft } = props;
  const { tunables } = editor;
  const [search, setSearch] = useState('');
  // Fixed when the box is ticked, so that a row does not vanish under the pointer.
  const [onlyKeys, setOnlyKeys] = useState<readonly string[]>();
  const [trying, setTrying] = useState(false);

  const proposed = proposedValues(tunables, draft, live);
  const [liveValues, draftValues] = [live.values, proposed].map((values) => withOverrides(tunables, values));
  const listed = tunables.filter(({ nextRun }) => !nextRun);
  const shown = listed.filter((tunable) => matchesSearch(tunable, search) && (onlyKeys?.includes(tunable.key) ?? true));
  const groups = [...new Set(shown.map(({ group }) => group))].sort();
  const changedKeys = Object.keys({ ...live.values, ...draft.edits });
  const change = (key: string, value: number): void =>
    editor.setDraft(edit(tunables, editor.saved.value.draft, live, { [key]: value }));

  return (
    <div class={`with-sidebar ${trying ? 'trying' : ''}`}>
      <div class="tunables">
        <div class="row">
          <input
            type="search"
            aria-label="Search tunables"
            placeholder={`Search ${listed.length} tunables`}
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          <label>
            <input
              type="checkbox"
              onChange={({ currentTarget }) => setOnlyKeys(currentTarget.checked ? changedKeys : undefined)}
            />{' '}
            Changed only
          </label>
          <button aria-pressed={trying} onClick={() => setTrying(!trying)}>
            Try it
          </button>
          <FileButtons {...props} />
          <button class="skip" onClick={() => document.getElementById('draft-heading')?.focus()}>
            Skip to the draft
          </button>
        </div>
        <Outcome of={editor.actions.importing} />
        <p role="status" class="muted">
          {shown.length < listed.length && `Showing ${shown.length} of ${listed.length} tunables.`}
        </p>
        {groups.map((group) => (
          <section key={group} class="group">
            <h2>{group}</h2>
            <ul>
              {shown
                .filter((tunable) => tunable.group === group)
                .map((tunable) => (
                  <TunableRow
                    key={tunable.key}
                    tunable={tunable}
                    stored={live.values[tunable.key]}
                    live={liveValues[tunable.key]}
                    value={draftValues[tunable.key]}
                    onChange={(value) => change(tunable.key, value)}
                  />
                ))}
            </ul>
          </section>
        ))}
        <ForeignValues values={foreignValues(tunables, live.values)} />
      </div>
      <div class="sidebar">
        {trying && <TryIt host={props.host} draft={{ revision: live.revision, values: proposed }} />}
        <DraftPanel {...props}>
          <a href="#preview">See its effect first</a>
        </DraftPanel>
      </div>
    </div>
  );
}

export default withLive(Tunables);
