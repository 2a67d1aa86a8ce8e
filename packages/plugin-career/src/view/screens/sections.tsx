import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A part of a page. Its words are in the player's language. */
export interface Section {
  readonly name: string;
  /** Such as "3/12". */
  readonly count?: string;
  readonly show: () => ComponentChildren;
}

/** A list of sections beside the one that is chosen. On a narrow screen, the list is a menu above it. */
export function Sections({
  label,
  sections,
}: {
  readonly label: string;
  readonly sections: readonly Section[];
}): JSX.Element {
  const [at, setAt] = useState(0);
  const chosen = sections.at(at) ?? sections.at(0);
  return (
    <div class="career-sections">
      <div class="career-list" role="group" aria-label={label}>
        {sections.map((section, index) => (
          <button key={index} aria-pressed={section === chosen} onClick={() => setAt(index)}>
            <span>{section.name}</span> <span class="muted">{section.count}</span>
          </button>
        ))}
      </div>
      <select aria-label={label} value={at} onChange={(event) => setAt(Number(event.currentTarget.value))}>
        {sections.map(({ name, count }, index) => (
          <option key={index} value={index}>
            {[name, count].filter(Boolean).join(' · ')}
          </option>
        ))}
      </select>
      <div class="paged-body" key={at}>
        {chosen?.show()}
      </div>
    </div>
  );
}
