import type { VNode } from 'preact';
import type { Choice } from './choice.ts';

const PADLOCK = 'M3 7h10v8H3zM5 7V4.5a3 3 0 0 1 6 0V7M8 10v2';

/** A choice's emblem, under a padlock if it is locked. It is decoration: put the name beside it. */
export function ChoiceEmblem({ choice: { emblem, locked } }: { readonly choice: Choice }): VNode | null {
  if (!emblem && !locked) return null;
  return (
    <span class="emblem" aria-hidden="true" data-locked={locked && ''}>
      {emblem && (
        <svg viewBox={emblem.viewBox} data-ship={emblem.isShip} style={{ color: emblem.colour }}>
          <path d={emblem.path} />
        </svg>
      )}
      {locked && (
        <svg class="padlock" viewBox="0 0 16 16">
          <path d={PADLOCK} />
        </svg>
      )}
    </span>
  );
}
