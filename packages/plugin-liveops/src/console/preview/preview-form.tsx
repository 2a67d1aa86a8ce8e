import type { Trial } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TrialChoice } from './choose-trials.ts';
import type { Preview } from './previewer.ts';

const SEED_COUNTS = [4, 8, 16, 32];

interface FormProps {
  readonly choices: readonly TrialChoice[];
  readonly preview: Preview | undefined;
  readonly onStart: (trials: Trial[], seeds: number) => void;
  readonly onCancel: () => void;
}

/** Chooses what to fly, and shows how far it has got. */
export function PreviewForm({ choices, preview, onStart, onCancel }: FormProps): VNode {
  const [ticked, setTicked] = useState<Partial<Record<string, boolean>>>({});
  const [seeds, setSeeds] = useState(preview?.request.seeds ?? 8);
  const isTicked = ({ trial }: TrialChoice): boolean => ticked[trial.id] ?? true;
  const trials = choices.filter(isTicked).map(({ trial }) => trial);
  const isFlying = preview?.state === 'flying';
  const total = preview ? preview.request.trials.length * preview.request.seeds * 2 : 0;
  const progress = `${preview?.runsFlown ?? 0} of ${total} runs`;

  return (
    <div class="preview-form panel">
      <fieldset disabled={isFlying}>
        <legend>What the bots fly</legend>
        {choices.map((choice) => (
          <label key={choice.trial.id}>
            <input
              type="checkbox"
              checked={isTicked(choice)}
              onChange={({ currentTarget }) => setTicked({ ...ticked, [choice.trial.id]: currentTarget.checked })}
            />{' '}
            {choice.trial.label}{' '}
            {choice.exercises.map(({ key, label }) => (
              <span key={key} class="tag">
                {label}
              </span>
            ))}
          </label>
        ))}
      </fieldset>
      <div class="row">
        <label for="seeds">Seeds</label>
        <select
          id="seeds"
          value={seeds}
          disabled={isFlying}
          onChange={({ currentTarget }) => setSeeds(Number(currentTarget.value))}
        >
          {SEED_COUNTS.map((count) => (
            <option key={count} value={count}>
              {count}
            </option>
          ))}
        </select>
        <button
          class={isFlying ? '' : 'primary'}
          disabled={!isFlying && trials.length === 0}
          onClick={() => (isFlying ? onCancel() : onStart(trials, seeds))}
        >
          {isFlying ? 'Cancel' : 'Run preview'}
        </button>
        {isFlying && (
          <>
            <progress aria-label="Runs flown" max={total} value={preview.runsFlown} />
            <span class="muted">{progress}</span>
          </>
        )}
        <span role="status" class="muted">
          {preview?.state === 'done' && `Flew ${total} runs.`}
          {preview?.state === 'cancelled' && `Cancelled after ${progress}.`}
        </span>
      </div>
    </div>
  );
}
