import type { Tunable, TunableValues } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { changesBetween } from '../../shared/changes.ts';

interface DiffProps {
  readonly tunables: readonly Tunable[];
  readonly before: TunableValues;
  readonly after: TunableValues;
  /** The headings of the two columns. */
  readonly sides?: readonly [string, string];
}

/** The overrides that differ, as a table. */
export function Diff({ tunables, before, after, sides = ['Before', 'After'] }: DiffProps): VNode {
  const changes = changesBetween(before, after);
  if (changes.length === 0) return <p class="muted">No values differ.</p>;
  return (
    <table class="diff">
      <thead>
        <tr>
          <th>Tunable</th>
          <th class="number">{sides[0]}</th>
          <th class="number">{sides[1]}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ key, from, to }) => {
          const tunable = tunables.find((candidate) => candidate.key === key);
          return (
            <tr key={key}>
              <th scope="row">
                {tunable?.label ?? <span class="tag">not in this build</span>}{' '}
                {tunable?.unit && <span class="muted">({tunable.unit})</span>}
                <code>{key}</code>
              </th>
              {[from, to].map((value, side) => (
                <td key={side} class="number">
                  {value ?? tunable?.default}
                  {value === undefined && <small> default</small>}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
