import type { TunableValues } from '@fourship/core/sim';
import type { VNode } from 'preact';

/** The stored values whose plugins are not in this build. */
export function ForeignValues({ values }: { readonly values: TunableValues }): VNode | null {
  if (Object.keys(values).length === 0) return null;
  return (
    <section class="group">
      <h2>Not in this build</h2>
      <p class="muted">No plugin here declares these. They do nothing, and are kept for a build that does.</p>
      <table>
        <thead>
          <tr>
            <th>Key</th>
            <th class="number">Stored value</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(values).map(([key, value]) => (
            <tr key={key}>
              <th scope="row">
                <code>{key}</code>
              </th>
              <td class="number">{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
