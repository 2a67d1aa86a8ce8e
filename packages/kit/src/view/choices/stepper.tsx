import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../sim/messages.ts';
import type { Choice, Offered } from './choice.ts';
import { ChoiceEmblem } from './emblem.tsx';
import type { PilotOption } from './pilot-options.ts';

interface Props extends Offered<PilotOption> {
  readonly autofocus: boolean;
  readonly pick: (choice: Choice) => void;
}

/** Steps through an option's choices with left and right. A locked one is shown with what opens it, and not taken. */
export function Stepper({ option, choices, chosen, autofocus, pick }: Props): VNode {
  const [browsed, browse] = useState<Choice['value']>();
  const shown = choices.find(({ value, locked }) => locked !== undefined && value === browsed) ?? chosen;
  const label = t(option.label);

  function step(by: number): void {
    const next = choices[(choices.indexOf(shown) + by + choices.length) % choices.length];
    browse(next.value);
    if (next.locked === undefined) pick(next);
  }

  return (
    <div class="stepper" data-stepper data-repeatable data-option={option.id} data-locked={shown.locked && ''}>
      <button tabIndex={-1} data-step="-1" aria-label={t('{label}: previous', { label })} onClick={() => step(-1)} />
      <button
        class="stepper-value"
        aria-label={t('{label}: {value}', { label, value: t(shown.label) })}
        data-autofocus={autofocus || undefined}
        onClick={() => step(1)}
      >
        <ChoiceEmblem choice={shown} />
        <b>{t(shown.label)}</b>
        <span class="stepper-pips" aria-hidden="true">
          {choices.map((choice) => (
            <i key={choice.value} data-shown={choice === shown || undefined} data-locked={choice.locked && ''} />
          ))}
        </span>
      </button>
      <button tabIndex={-1} data-step="1" aria-label={t('{label}: next', { label })} onClick={() => step(1)} />
      <p role="status" hidden={choices.every(({ description, locked }) => !description && !locked)}>
        {shown.locked === undefined
          ? shown.description && t(shown.description)
          : t('{reason} You keep {choice}.', { reason: shown.locked, choice: t(chosen.label) })}
      </p>
    </div>
  );
}
