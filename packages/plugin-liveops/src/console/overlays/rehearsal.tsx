import { build, findValueProblems, keysOf, type Host, type TunableValues } from '@fourship/core/sim';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeProblems } from '../../shared/keys.ts';
import { withinBounds, type Overrides } from '../../shared/overrides.ts';
import { changedTunables } from '../preview/choose-trials.ts';
import { PreviewOf } from '../preview/preview-of.tsx';
import { TryIt } from '../tunables/try-it.tsx';

interface RehearsalProps {
  readonly host: Host;
  readonly live: Overrides;
  /** The saved overlay's. Undefined for the one in the form. */
  readonly name?: string;
  /** Undefined while some value cannot be read. */
  readonly values: TunableValues | undefined;
  /** The buttons that go first in the row. */
  readonly children: ComponentChildren;
}

/** A row of buttons that ends in Preview and Try it, which fly an overlay's values over the live ones. */
export function Rehearsal({ host, live, name, values, children }: RehearsalProps): VNode {
  const [open, setOpen] = useState<string>();
  const after = { ...live.values, ...values };
  const keys = keysOf(host.get(build).sim);
  // The game would leave these out, and fly something other than the overlay.
  const broken = open ? findValueProblems(keys, withinBounds(keys, after)) : [];
  return (
    <>
      <div class="row">
        {children}
        {['Preview', 'Try it'].map((label) => (
          <button
            key={label}
            type="button"
            disabled={!values}
            aria-pressed={open === label}
            onClick={() => setOpen(open === label ? undefined : label)}
          >
            {label}
          </button>
        ))}
      </div>
      {broken.length > 0 && <p role="alert">{describeProblems(broken)}</p>}
      {open && values && changedTunables(keys, live.values, after).length === 0 && (
        <p class="muted">This overlay changes none of the live values.</p>
      )}
      {open === 'Preview' && <PreviewOf host={host} before={live.values} after={after} subject="overlay" name={name} />}
      {open === 'Try it' && <TryIt host={host} draft={{ revision: live.revision, values: after }} />}
    </>
  );
}
