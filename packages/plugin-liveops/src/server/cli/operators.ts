import { terminal } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { signIn, type RemoteFlags } from '@fourship/kit/server';
import type { Operator } from '@fourship/kit/sim';
import { newOperatorSchema, operatorListSchema, operatorRecordSchema } from '../../shared/operators.ts';

/** `fourship operators add`. The token is alone on stdout, so that a script can take it. */
export async function add(host: Host, operator: Operator, flags: RemoteFlags): Promise<void> {
  const ask = await signIn(flags);
  const added = await ask('api/operators', newOperatorSchema, { method: 'POST', body: operator });
  host.get(terminal).progress(`Added ${added.name} as ${added.role}. Their token is shown only this once.`);
  host.get(terminal).result(flags.json, added, added.token);
}

/** `fourship operators revoke`. */
export async function revoke(host: Host, name: string, flags: RemoteFlags): Promise<void> {
  const ask = await signIn(flags);
  const revoked = await ask(`api/operators/${encodeURIComponent(name)}`, operatorRecordSchema, { method: 'DELETE' });
  host.get(terminal).result(flags.json, revoked, `Revoked the token of ${revoked.name}.`);
}

/** `fourship operators list`. */
export async function list(host: Host, flags: RemoteFlags): Promise<void> {
  const ask = await signIn(flags);
  const operators = await ask('api/operators', operatorListSchema);
  const width = Math.max(...operators.map(({ name }) => name.length));
  const lines = operators.map(({ name, role, addedAt, addedBy, revokedAt, revokedBy }) => {
    const state = revokedAt ? `revoked ${revokedAt} by ${revokedBy}` : `added ${addedAt} by ${addedBy}`;
    return `${name.padEnd(width)}  ${role.padEnd(6)}  ${state}`;
  });
  host.get(terminal).result(flags.json, operators, lines.join('\n') || 'There are no named operators.');
}
