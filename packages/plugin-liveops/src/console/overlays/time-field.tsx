import type { VNode } from 'preact';
import { attempt, readTime, type TypedTime } from './form-state.ts';
import { describeTime, instantsOf } from './local-time.ts';

interface TimeFieldProps {
  readonly id: string;
  readonly label: string;
  /** What an empty field means. */
  readonly whenEmpty: string;
  readonly time: TypedTime;
  readonly onChange: (time: TypedTime) => void;
}

/** A local date and time, read back with its zone. It asks which is meant when the clock reads the same twice. */
export function TimeField({ id, label, whenEmpty, time, onChange }: TimeFieldProps): VNode {
  const { value: meant, fault } = attempt(() => readTime(time));
  const choices = meant === undefined ? [] : instantsOf(time.wall);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="datetime-local"
        step="any"
        max="9999-12-31T00:00"
        aria-describedby={`${id}-meaning`}
        aria-invalid={fault !== undefined}
        value={time.wall}
        onInput={({ currentTarget }) => onChange({ wall: currentTarget.value })}
      />
      <p id={`${id}-meaning`} class={fault ? 'fault' : 'muted'}>
        {fault ?? (meant === undefined ? whenEmpty : describeTime(meant))}
      </p>
      {choices.length > 1 && (
        <fieldset>
          <legend>The clocks go back, so this time comes twice.</legend>
          {choices.map((instant, index) => (
            <label key={instant}>
              <input
                type="radio"
                name={`${id}-which`}
                checked={instant === meant}
                onChange={() => onChange({ wall: time.wall, instant })}
              />{' '}
              {index === 0 ? 'The first' : 'The second'}{' '}
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}
