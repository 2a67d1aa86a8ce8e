import { clockTime } from '@fourship/core/sim';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entry } from '../library/entry.ts';

interface Props {
  readonly entry: Entry;
  readonly wonLabel?: string;
  /** Takes the focus when the screen opens. */
  readonly first: boolean;
  readonly watch: () => void;
  readonly download: () => void;
  readonly pin: (pinned: boolean) => void;
  readonly remove: () => void;
}

/** One stored run, with what can be done to it. */
export function RunRow({ entry, wonLabel = 'Won', first, watch, download, pin, remove }: Props): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const { startedAt, label, crew, startTime, endTime, outcome, pinned } = entry;
  const results = { won: wonLabel, lost: 'Lost', running: 'Left early' };
  const date = new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="replay-run" data-testid="replay-run">
      <div class="replay-facts">
        <p>
          <strong data-result={outcome}>{outcome ? results[outcome] : 'Unfinished'}</strong>
          <span>{label}</span>
          <span>{startTime > 0 ? `${clockTime(startTime)}–${clockTime(endTime)}` : clockTime(endTime)}</span>
          <span class="muted">{date}</span>
        </p>
        <p>
          {crew.map(({ slot, name, bot }) => (
            <span class={`chip p${slot + 1}`}>
              <bdi>{name ?? `P${slot + 1}`}</bdi>
              {bot && ' · bot'}
            </span>
          ))}
        </p>
      </div>
      <div class="replay-actions" role="group" aria-label={`${label}, ${date}`}>
        <button type="button" class="primary" data-autofocus={first || undefined} onClick={watch}>
          Watch
        </button>
        <button type="button" onClick={download}>
          Download
        </button>
        <button type="button" aria-pressed={pinned} onClick={() => pin(!pinned)}>
          {pinned ? 'Pinned' : 'Pin'}
        </button>
        <button
          type="button"
          class={confirming ? 'danger' : undefined}
          onClick={confirming ? remove : () => setConfirming(true)}
          onBlur={() => setConfirming(false)}
        >
          {confirming ? 'Sure?' : 'Delete'}
        </button>
      </div>
    </li>
  );
}
