import type { Tunable } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useNumberField } from '../parts/use-number-field.ts';
import { sliderStep } from './slider-step.ts';

interface RowProps {
  readonly tunable: Tunable;
  /** The published override, which a release with narrower bounds may no longer accept. */
  readonly stored: number | undefined;
  readonly live: number;
  /** In the draft. */
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** One tunable, drawn from its declaration alone. */
export function TunableRow({ tunable, stored, live, value, onChange }: RowProps): VNode {
  const { key, label, description, unit, min, max } = tunable;
  const { text, fault, type, set, settle, undo } = useNumberField(tunable, value, onChange);
  const isDefault = value === tunable.default && !fault;

  return (
    <li class={`tunable ${value === live ? '' : 'edited'}`} data-key={key}>
      <div class="about">
        <label for={key}>{label}</label> <code>{key}</code>
        <p id={`${key}-about`} class="muted">
          {description}
        </p>
      </div>
      <div class="slider">
        <input
          type="range"
          aria-label={`${label} slider`}
          aria-valuetext={`${value} ${unit}`}
          min={min}
          max={max}
          step={sliderStep(tunable)}
          value={value}
          onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        />
        <p id={`${key}-facts`} class="facts">
          <span>
            {min} to {max}
          </span>{' '}
          <span>default {tunable.default}</span>{' '}
          <span class={live === tunable.default ? '' : 'overridden'}>live {live}</span>
        </p>
      </div>
      <input
        id={key}
        class="number"
        type="text"
        inputMode={min < 0 ? 'text' : 'decimal'}
        autocomplete="off"
        aria-describedby={`${key}-about ${key}-facts`}
        aria-invalid={fault !== undefined}
        value={text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={settle}
        onKeyDown={({ key: pressed }) => {
          if (pressed === 'Enter') settle();
          if (pressed === 'Escape') undo();
        }}
      />
      <span class="unit muted">{unit}</span>
      <button aria-label={`Reset ${label}`} aria-disabled={isDefault} onClick={() => set(tunable.default)}>
        Reset
      </button>
      {fault && <p role="alert">{fault}</p>}
      {stored !== undefined && stored !== live && (
        <p class="stale">
          The stored value, {stored}, is outside this build's bounds, so the default is live. The next publish drops it.
        </p>
      )}
    </li>
  );
}
