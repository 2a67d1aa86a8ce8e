import { parse, type Host } from '@fourship/core/sim';
import { askApi, createAction, Outcome, signedIn, useLoaded, whyNot } from '@fourship/kit/console';
import { TOKEN_HOLDER, type Operator } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newOperatorSchema, operatorListSchema, type NewOperator } from '../../shared/operators.ts';
import { AddForm } from './add-form.tsx';
import { OperatorTable } from './operator-table.tsx';
import './operators.css';

/** Who may use the console and the command. */
export default function OperatorsTab({ host }: { readonly host: Host }): VNode {
  const [me, reason] = [host.get(signedIn).value, whyNot(host, 'admin')];
  if (!me) return <p class="muted">Loading…</p>;
  return reason ? <p>Admins add and revoke operators here. {reason}</p> : <Operators host={host} me={me} />;
}

function Operators({ host, me }: { readonly host: Host; readonly me: Operator }): VNode {
  const ask = (path: string, init?: RequestInit): Promise<unknown> => askApi(host, `api/operators${path}`, init);
  const [action] = useState(createAction);
  const [added, setAdded] = useState<NewOperator>();
  const listed = useLoaded(async () => parse(operatorListSchema, await ask(''), 'The operators'), action.said.value);

  function add(operator: Operator, onAdded: () => void): void {
    void action.start(async () => {
      const answer = await ask('', { method: 'POST', body: JSON.stringify(operator) });
      const made = parse(newOperatorSchema, answer, "The server's answer");
      setAdded(made);
      onAdded();
      return `Added ${made.name} as ${made.role}.`;
    });
  }

  function revoke(name: string): void {
    const effect = name === me.name ? 'You are signed out at once.' : 'They are signed out at once.';
    if (!confirm(`Revoke the token of ${name}? ${effect} It cannot be undone.`)) return;
    void action.start(async () => {
      await ask(`/${encodeURIComponent(name)}`, { method: 'DELETE' });
      if (added?.name === name) setAdded(undefined);
      return `Revoked the token of ${name}.`;
    });
  }

  return (
    <div class="operators">
      <AddForm onAdd={add} />
      <Outcome of={action} />
      {added && (
        <p class="panel new-token">
          <label for="new-token">
            The token of {added.name}. Hand it over now: the server keeps only its hash, and cannot show it again.
          </label>
          <input id="new-token" readOnly value={added.token} onFocus={({ currentTarget }) => currentTarget.select()} />
        </p>
      )}
      {listed.fault && <p role="alert">{listed.fault}</p>}
      {listed.value ? <OperatorTable operators={listed.value} onRevoke={revoke} /> : <p class="muted">Loading…</p>}
      <p class="muted">
        The server's own token is always an admin, and History calls it <code>{TOKEN_HOLDER.name}</code>.
      </p>
    </div>
  );
}
