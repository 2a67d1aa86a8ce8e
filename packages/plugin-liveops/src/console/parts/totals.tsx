import type { VNode } from 'preact';
import './totals.css';

/** One headline figure. */
export interface Total {
  readonly label: string;
  readonly value: string;
  /** What it is a count or a share of. */
  readonly note: string;
}

/** A tab's headline figures, in a row of boxes. */
export function Totals({ of }: { readonly of: readonly Total[] }): VNode {
  return (
    <dl class="totals">
      {of.map(({ label, value, note }) => (
        <div key={label} class="panel">
          <dt>{label}</dt>
          <dd>
            <strong>{value}</strong> <span class="muted">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
