import type { LiveKey, TunableValues } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { matchesSearch } from '../parts/search.ts';
import { attempt, readValue, type OverlayForm } from './form-state.ts';

const MOST_FOUND = 8;

interface ValueFieldsProps {
  readonly keys: readonly LiveKey[];
  readonly live: TunableValues;
  readonly values: OverlayForm['values'];
  readonly onChange: (values: OverlayForm['values']) => void;
}

const fieldId = (key: string): string => `overlay-value-${key}`;

function describeKey({ key, default: stock, min, max, unit, switches, nextRun }: LiveKey, live: TunableValues): string {
  const allowed = switches ? '1 is on, and 0 is off' : `From ${min} to ${max} ${unit}`.trim();
  return `Live ${live[key] ?? stock}. ${allowed}.${nextRun ? ' Applies from the next run.' : ''}`;
}

/** An overlay's values, and a search that adds any tunable, content key or switch to them. */
export function ValueFields({ keys, live, values, onChange }: ValueFieldsProps): VNode {
  const [search, setSearch] = useState('');
  const [added, setAdded] = useState<string>();
  const found = search.trim() === '' ? [] : keys.filter((each) => !(each.key in values) && matchesSearch(each, search));

  function add({ key, default: stock }: LiveKey): void {
    onChange({ ...values, [key]: `${live[key] ?? stock}` });
    setSearch('');
    setAdded(key);
  }

  function focusNew(field: HTMLInputElement | null): void {
    field?.focus();
    field?.select();
    setAdded(undefined);
  }

  function remove(key: string): void {
    onChange(Object.fromEntries(Object.entries(values).filter(([each]) => each !== key)));
    document.getElementById('overlay-search')?.focus();
  }

  return (
    <>
      <ul class="overlay-values">
        {Object.entries(values).map(([key, typed]) => {
          const declared = keys.find((each) => each.key === key);
          const { fault } = attempt(() => readValue(keys, key, typed));
          return (
            <li key={key}>
              <div>
                <label for={fieldId(key)}>{declared?.label ?? 'Not in this build'}</label> <code>{key}</code>
                {declared && <p class="muted">{describeKey(declared, live)}</p>}
              </div>
              <input
                id={fieldId(key)}
                ref={key === added ? focusNew : undefined}
                class="number"
                type="text"
                autocomplete="off"
                aria-invalid={fault !== undefined}
                value={typed}
                onInput={({ currentTarget }) => onChange({ ...values, [key]: currentTarget.value })}
              />
              <button type="button" aria-label={`Remove ${key}`} onClick={() => remove(key)}>
                Remove
              </button>
              {fault && <p class="fault">{fault}</p>}
            </li>
          );
        })}
      </ul>
      <div class="field">
        <label for="overlay-search">Add a value</label>
        <input
          id="overlay-search"
          type="search"
          autocomplete="off"
          placeholder="Search tunables, content and switches"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && found.length > 0)
              add(found.find(({ key }) => key === search.trim()) ?? found[0]);
          }}
        />
        <ul class="overlay-found">
          {found.slice(0, MOST_FOUND).map((each) => (
            <li key={each.key}>
              <button type="button" onClick={() => add(each)}>
                {each.label} <code>{each.key}</code>
              </button>
            </li>
          ))}
        </ul>
        <p role="status" class="muted">
          {found.length > MOST_FOUND && `${found.length - MOST_FOUND} more match. Add a word.`}
          {search.trim() !== '' && found.length === 0 && 'Nothing else matches.'}
        </p>
      </div>
    </>
  );
}
