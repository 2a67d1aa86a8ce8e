import type { Host } from '@fourship/core/sim';
import { NeedsRole } from '@fourship/kit/console';
import type { VNode } from 'preact';
import type { ErrorGroup, StackPlace } from '../../shared/error-report.ts';
import { counted } from '../parts/counts.ts';

interface ErrorRowProps {
  readonly host: Host;
  readonly group: ErrorGroup;
  readonly dismiss: () => void;
}

const where = ({ file, line, column }: StackPlace): string => `${file}:${line}:${column}`;
const when = (at: string): string => new Date(at).toLocaleString();
const isUnmapped = ({ file }: StackPlace): boolean => !file.includes('/') && file.endsWith('.js');

/** One bug in a line, which opens to its stack and its builds. */
export function ErrorRow({ host, group, dismiss }: ErrorRowProps): VNode {
  const { message, stack, plugin, count, lastAt, builds } = group;
  const culprit = stack.find(({ code }) => code !== undefined) ?? stack.at(0);
  return (
    <details class="error panel">
      <summary>
        <strong>{message}</strong> {plugin && <span class="tag">{plugin} was switched off</span>}
        <span class="muted">
          {counted(count, 'report')}, last at {when(lastAt)}, in build <code>{builds[0].build || 'unknown'}</code>
          {culprit && <code class="culprit">{where(culprit)}</code>}
        </span>
      </summary>
      {stack.length === 0 && <p class="muted">No line of the game’s own scripts was in its stack.</p>}
      <ol class="error-stack">
        {stack.map((place, depth) => (
          <li key={depth}>
            <code class="muted">{where(place)}</code>
            {place.code && <code class="source">{place.code}</code>}
          </li>
        ))}
      </ol>
      {stack.some(isUnmapped) && (
        <p class="muted">
          This server has no source maps for that build. Copy the build’s <code>source-maps</code> folder into the
          server’s data folder, and its next reports will be readable.
        </p>
      )}
      <div class="scrolls" role="group" aria-label="Builds" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Build</th>
              <th class="number">Reports</th>
              <th>First</th>
              <th>Last</th>
            </tr>
          </thead>
          <tbody>
            {builds.map((seen) => (
              <tr key={seen.build}>
                <th scope="row">
                  <code>{seen.build || 'unknown'}</code>
                </th>
                <td class="number">{seen.count}</td>
                <td>{when(seen.firstAt)}</td>
                <td>{when(seen.lastAt)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <NeedsRole host={host} role="editor">
          <button onClick={dismiss}>Dismiss</button>
        </NeedsRole>
      </div>
    </details>
  );
}
