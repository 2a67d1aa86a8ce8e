import type { VNode } from 'preact';
import type { Settings } from '../settings/schema.ts';
import type { SettingsStore } from '../settings/store.ts';

type KeysOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

interface FieldProps<Value> {
  readonly store: SettingsStore;
  readonly name: KeysOf<Value>;
  readonly label: string;
}

/** A setting that is on or off. */
export function Toggle({ store, name, label }: FieldProps<boolean>): VNode {
  return (
    <label>
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={store.current[name]}
        onChange={({ currentTarget }) => void store.change({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

/** A setting that is a share of something, as a percentage. */
export function Slider({
  store,
  name,
  label,
  max = 1,
  step = 10,
}: FieldProps<number> & { max?: number; step?: number }): VNode {
  const percent = Math.round(store.current[name] * 100);
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={max * 100}
        step={step}
        value={percent}
        aria-valuetext={`${percent}%`}
        onInput={({ currentTarget }) => void store.change({ [name]: currentTarget.valueAsNumber / 100 })}
      />
      <span class="muted" aria-hidden="true">
        {percent}%
      </span>
    </label>
  );
}

/** A setting with a few named values. */
export function Choice<Name extends keyof Settings>(props: {
  store: SettingsStore;
  name: Name;
  label: string;
  choices: readonly (readonly [value: Settings[Name], label: string])[];
}): VNode {
  const { store, name, label, choices } = props;
  return (
    <label>
      {label}
      <select onChange={({ currentTarget }) => void store.change({ [name]: choices[currentTarget.selectedIndex][0] })}>
        {choices.map(([value, text]) => (
          <option key={text} selected={value === store.current[name]}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
