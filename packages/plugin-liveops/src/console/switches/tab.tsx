import { build, switchesOff } from '@fourship/core/sim';
import { useLoaded } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DraftPanel } from '../draft/draft-panel.tsx';
import { edit, proposedValues } from '../draft/draft.ts';
import { listOverlays } from '../overlays/requests.ts';
import { holdsWords } from '../parts/search.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { TryIt } from '../tunables/try-it.tsx';
import { carriedOff, refusalOf } from './consequences.ts';
import { MessageForm } from './message-form.tsx';
import { SwitchItem } from './switch-item.tsx';
import '../tunables/tunables.css';
import './switches.css';

const HEADINGS: Partial<Record<string, string>> = { mode: 'Modes', plugin: 'Plugins' };

function Switches(props: LiveProps): VNode {
  const { host, editor, live, draft } = props;
  const keys = editor.tunables;
  const [search, setSearch] = useState('');
  // Fixed when the box is ticked, so that a switch does not vanish under the pointer.
  const [onlyKeys, setOnlyKeys] = useState<readonly string[]>();
  const [trying, setTrying] = useState(false);
  const [refused, setRefused] = useState<{ readonly key: string; readonly reason: string }>();
  const { overlays = [] } = useLoaded(() => listOverlays(host), live.revision).value ?? {};

  const proposed = proposedValues(keys, draft, live);
  const [off, offLive] = [proposed, live.values].map(switchesOff);
  const [fault, carried] = useMemo(
    () => [refusalOf(keys, proposed), carriedOff(host.get(build).sim, keys, proposed)] as const,
    [off.join()],
  );
  const all = keys.filter(({ switches }) => switches);
  const shown = all.filter(
    ({ key, label }) => holdsWords(`${key} ${label}`, search) && (onlyKeys?.includes(key) ?? true),
  );

  function change(key: string, isOn: boolean): void {
    const changes = { [key]: Number(isOn) };
    // A merge or an import can leave the draft unplayable, and then it may take several presses to mend.
    const reason = fault === undefined ? refusalOf(keys, { ...proposed, ...changes }) : undefined;
    setRefused(reason === undefined ? undefined : { key, reason });
    if (reason === undefined) editor.setDraft(edit(keys, editor.saved.value.draft, live, changes));
  }

  return (
    <div class={`with-sidebar ${trying ? 'trying' : ''}`}>
      <div class="tunables">
        <MessageForm {...props} />
        <div class="row">
          <input
            type="search"
            aria-label="Search switches"
            placeholder={`Search ${all.length} switches`}
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          <label>
            <input
              type="checkbox"
              onChange={({ currentTarget }) =>
                setOnlyKeys(currentTarget.checked ? [...off, ...offLive, ...carried] : undefined)
              }
            />{' '}
            Off only
          </label>
          <button aria-pressed={trying} onClick={() => setTrying(!trying)}>
            Try it
          </button>
          <button class="skip" onClick={() => document.getElementById('draft-heading')?.focus()}>
            Skip to the draft
          </button>
        </div>
        <p class="muted">
          Once published, a switch changes players’ menus within two seconds, and applies from their next run.
        </p>
        <p role="status" class="muted">
          {shown.length < all.length && `Showing ${shown.length} of ${all.length} switches.`}
        </p>
        {fault && <p role="alert">These switches cannot be published. {fault}</p>}
        {[...new Set(shown.map(({ group }) => group))].map((group) => (
          <section key={group} class="group switches">
            <h2>{HEADINGS[group] ?? group}</h2>
            <ul>
              {shown
                .filter((each) => each.group === group)
                .map((each) => (
                  <SwitchItem
                    key={each.key}
                    of={each}
                    isOn={!off.includes(each.key)}
                    isEdited={off.includes(each.key) !== offLive.includes(each.key)}
                    isCarriedOff={carried.has(each.key)}
                    overlays={overlays.filter(({ state, values }) => state !== 'ended' && each.key in values)}
                    refusal={refused?.key === each.key ? refused.reason : undefined}
                    onChange={(isOn) => change(each.key, isOn)}
                  />
                ))}
            </ul>
          </section>
        ))}
      </div>
      <div class="sidebar">
        {trying && <TryIt host={host} draft={{ revision: live.revision, values: proposed }} fromTitle />}
        <DraftPanel {...props}>
          <a href="#preview">See its effect first</a>
        </DraftPanel>
      </div>
    </div>
  );
}

export default withLive(Switches);
