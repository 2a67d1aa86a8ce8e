import type { VNode } from 'preact';
import { formatNumber } from '../sim/messages.ts';
import type { Breakdown } from '../sim/pilot-details.ts';

/** What a total is made of, as bars, the largest first. */
export function BreakdownTable({ headings, rows }: Breakdown): VNode {
  const sorted = rows.toSorted((a, b) => b.value - a.value);
  const most = sorted.at(0)?.value || 1;
  return (
    <table class="breakdown">
      <thead>
        <tr>
          <th scope="col">{headings[0]}</th>
          <th scope="col">{headings[1]}</th>
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ label, note, value }, index) => (
          <tr key={index} style={{ '--share': `${(100 * value) / most}%` }}>
            <th scope="row">
              {label} {note && <span class="muted">{note}</span>}
            </th>
            <td>{formatNumber(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
