import type { JSX } from 'preact';

/** Paths in a 24 × 24 box. */
const ICONS = {
  play: 'M7 4.5v15L20 12z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  stepBack: 'M15 6v12l-9-6zM17 6h2.5v12H17z',
  stepOn: 'M9 6v12l9-6zM4.5 6H7v12H4.5z',
  previous: 'M3 6h2v12H3zM13 6v12l-8-6zM21 6v12l-8-6z',
  next: 'M19 6h2v12h-2zM11 6v12l8-6zM3 6v12l8-6z',
  slower: 'M5 10.5h14v3H5z',
  faster: 'M5 10.5h14v3H5zM10.5 5h3v14h-3z',
} as const;

interface Props {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly onClick: () => void;
  /** Takes the focus when the bar opens. */
  readonly main?: boolean;
}

/** A transport button, named for screen readers and in a tooltip. */
export function IconButton({ icon, label, onClick, main }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={main ? 'replay-icon primary' : 'replay-icon'}
      aria-label={label}
      title={label}
      data-autofocus={main}
      data-repeatable
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} fill="currentColor" />
      </svg>
    </button>
  );
}
