import type { LiveKey, TunableValues } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { changesBetween } from '../../shared/changes.ts';

interface DiffProps {
  readonly tunables: readonly LiveKey[];
  readonly before: TunableValues;
  readonly after: TunableValues;
  /** The headings of the two columns. */
  readonly sides?: readonly [string, string];
  /** Stands for a value that is left out, in place of its default. */
  readonly whenUnset?: string;
}

function written(tunable: LiveKey | undefined, value = tunable?.default): number | string | undefined {
  if (!tunable?.switches) return value;
  return value === 0 ? 'off' : 'on';
}

/** The overrides that differ, as a table. */
export function Diff({ tunables, before, after, sides = ['Before', 'After'], whenUnset }: DiffProps): VNode {
  const changes = changesBetween(before, after);
  if (changes.length === 0) return <p class="muted">No values differ.</p>;
  const waiting = changes.filter(({ key }) => tunables.find((each) => each.key === key)?.nextRun);
  return (
    <table class="diff">
      {waiting.length > 0 && (
        <caption>
          {waiting.length < changes.length ? 'Content and switches apply' : 'This applies'} from the next run.
        </caption>
      )}
      <thead>
        <tr>
          <th>Key</th>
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
                <code>{key.split(/(?<=\.)/).flatMap((part, at) => [part, <wbr key={at} />])}</code>
              </th>
              {[from, to].map((value, side) => (
                <td key={side} class="number">
                  {(value !== undefined || !whenUnset) && written(tunable, value)}
                  {value === undefined && <small> {whenUnset ?? 'default'}</small>}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
