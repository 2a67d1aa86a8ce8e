import type { LiveKey } from '@fourship/core/sim';
import type { VNode } from 'preact';
import type { ListedOverlay } from '../../shared/overlays.ts';
import { describeReach } from '../overlays/describe.ts';

interface SwitchItemProps {
  readonly of: LiveKey;
  readonly isOn: boolean;
  /** The draft differs from what is live. */
  readonly isEdited: boolean;
  /** It is on, but goes with something that is off. */
  readonly isCarriedOff: boolean;
  /** Those that set it, now or later. */
  readonly overlays: readonly ListedOverlay[];
  /** Why the last press on it changed nothing. */
  readonly refusal?: string;
  readonly onChange: (isOn: boolean) => void;
}

/** One switch, with its key. */
export function SwitchItem({ of, isOn, isEdited, isCarriedOff, overlays, refusal, onChange }: SwitchItemProps): VNode {
  const { key, label, description } = of;
  return (
    <li class={`switch ${isEdited ? 'edited' : ''}`} data-key={key}>
      <label title={description || undefined}>
        <input
          type="checkbox"
          role="switch"
          checked={isOn}
          data-repeatable
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        <span>{label}</span>
      </label>
      <code>{key}</code>
      {isCarriedOff && <p class="carried">Left out: it goes with something that is off.</p>}
      {overlays.map((overlay) => (
        <p key={overlay.name} class="carried">
          The overlay <a href="#overlays">{overlay.name}</a> switches it {overlay.values[key] === 0 ? 'off' : 'on'}.{' '}
          {describeReach(overlay)}.
        </p>
      ))}
      {refusal && (
        <p role="alert">
          It has to stay {isOn ? 'on' : 'off'}. {refusal}
        </p>
      )}
    </li>
  );
}
