import { checkTunables, messageOf, type Tunable } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readTypedNumber } from '../../shared/typed-number.ts';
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

/** What is in the number field while it is being typed in, or after it was refused. */
interface Typing {
  readonly text: string;
  /** The value before the first key, which a refusal goes back to. */
  readonly before: number;
  readonly fault?: string;
}

/** One tunable, drawn from its declaration alone. */
export function TunableRow({ tunable, stored, live, value, onChange }: RowProps): VNode {
  const { key, label, description, unit, min, max } = tunable;
  const [typed, setTyping] = useState<Typing>();
  // A refusal is forgotten once the value is changed from elsewhere, as by an import.
  const typing = typed?.fault && typed.before !== value ? undefined : typed;
  const isDefault = value === tunable.default && !typing?.fault;

  function type(text: string): void {
    const before = typing && !typing.fault ? typing.before : value;
    try {
      const meant = readTypedNumber(text, label);
      checkTunables([{ ...tunable, key: label }], { [label]: meant });
      setTyping({ text, before });
      onChange(meant);
    } catch (error) {
      // On the way to 5000 comes 500, which nobody asked for.
      setTyping({ text, before, fault: messageOf(error) });
      onChange(before);
    }
  }

  function set(next: number): void {
    setTyping(undefined);
    onChange(next);
  }

  const settle = (): void => void (typing?.fault ?? setTyping(undefined));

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
        aria-invalid={typing?.fault !== undefined}
        value={typing?.text ?? `${value}`}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={settle}
        onKeyDown={({ key: pressed }) => {
          if (pressed === 'Enter') settle();
          if (pressed === 'Escape' && typing) set(typing.before);
        }}
      />
      <span class="unit muted">{unit}</span>
      <button aria-label={`Reset ${label}`} aria-disabled={isDefault} onClick={() => set(tunable.default)}>
        Reset
      </button>
      {typing?.fault && <p role="alert">{typing.fault}</p>}
      {stored !== undefined && stored !== live && (
        <p class="stale">
          The stored value, {stored}, is outside this build's bounds, so the default is live. The next publish drops it.
        </p>
      )}
    </li>
  );
}
