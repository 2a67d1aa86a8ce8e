import { formatNumber, t } from '@fourship/kit/sim';
import type { ChoiceSetting, Setting, SettingValues, SliderSetting, ToggleSetting } from '@fourship/kit/view';
import type { VNode } from 'preact';

interface FieldProps<S extends Setting> {
  readonly values: SettingValues;
  readonly setting: S;
}

function Toggle({ values, setting }: FieldProps<ToggleSetting>): VNode {
  return (
    <label>
      {t(setting.label)}
      <input
        type="checkbox"
        role="switch"
        checked={values.get(setting)}
        onChange={({ currentTarget }) => values.set(setting, currentTarget.checked)}
      />
    </label>
  );
}

function Slider({ values, setting }: FieldProps<SliderSetting>): VNode {
  const { min, max, step, format } = setting;
  const value = values.get(setting);
  // The field counts in the numbers that the player reads.
  const scale = format?.style === 'percent' ? 100 : 1;
  return (
    <label class="slider">
      <span>{t(setting.label)}</span>
      <input
        type="range"
        min={min * scale}
        max={max * scale}
        step={step * scale}
        value={value * scale}
        aria-valuetext={formatNumber(value, format)}
        onInput={({ currentTarget }) => values.set(setting, currentTarget.valueAsNumber / scale)}
      />
      <span class="muted" aria-hidden="true">
        {formatNumber(value, format)}
      </span>
    </label>
  );
}

function Choice({ values, setting }: FieldProps<ChoiceSetting>): VNode {
  const { choices } = setting;
  return (
    <label>
      {t(setting.label)}
      <select onChange={({ currentTarget }) => values.set(setting, choices[currentTarget.selectedIndex].value)}>
        {choices.map(({ value, label }) => (
          <option key={value} selected={value === values.get(setting)}>
            {t(label)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The control for any setting. */
export function SettingField({ values, setting }: FieldProps<Setting>): VNode {
  if (setting.kind === 'toggle') return <Toggle values={values} setting={setting} />;
  if (setting.kind === 'slider') return <Slider values={values} setting={setting} />;
  return <Choice values={values} setting={setting} />;
}
