import type { VNode } from 'preact';
import type { OperatorRecord } from '../../shared/operators.ts';

interface OperatorTableProps {
  readonly operators: readonly OperatorRecord[];
  readonly onRevoke: (name: string) => void;
}

const dayOf = (at: string): string => new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** Those who have a token, and then those who had one. */
export function OperatorTable({ operators, onRevoke }: OperatorTableProps): VNode {
  if (operators.length === 0) return <p>Nobody has a token of their own yet.</p>;
  const sorted = operators.toSorted((a, b) => Number(Boolean(a.revokedAt)) - Number(Boolean(b.revokedAt)));
  return (
    <table>
      <thead>
        <tr>
          {['Name', 'Role', 'Added', 'Token'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted.map(({ name, role, addedAt, addedBy, revokedAt, revokedBy }) => (
          <tr key={name + addedAt} class={revokedAt ? 'muted' : undefined}>
            <th scope="row">{name}</th>
            <td>
              <span class="tag">{role}</span>
            </td>
            <td>
              {dayOf(addedAt)} by {addedBy}
            </td>
            <td>
              {revokedAt ? (
                `Revoked ${dayOf(revokedAt)} by ${revokedBy}`
              ) : (
                <button aria-label={`Revoke ${name}`} onClick={() => onRevoke(name)}>
                  Revoke
                </button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
