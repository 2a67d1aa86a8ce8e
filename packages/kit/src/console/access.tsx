import { defineService, type Host, type Service } from '@fourship/core/sim';
import type { ComponentChildren, VNode } from 'preact';
import { roleRefusal, type Operator, type Role } from '../sim/roles.ts';
import type { ReadonlySignal } from '@preact/signals-core';

/** Who is signed in, once the server has said. Provided by the console app. */
export const signedIn: Service<ReadonlySignal<Operator | undefined>> = defineService('console.signed-in');

/** Why the operator may not do what needs a role, or undefined. Use it for a control's `disabled` and `title`. */
export function whyNot(host: Host, role: Role): string | undefined {
  const operator = host.get(signedIn).value;
  return operator && roleRefusal(operator, role);
}

interface NeedsRoleProps {
  readonly host: Host;
  readonly role: Role;
  readonly children: ComponentChildren;
}

/** Disables every control inside it for an operator whose role is too low, and says why. It adds no box to the layout. */
export function NeedsRole({ host, role, children }: NeedsRoleProps): VNode {
  const reason = whyNot(host, role);
  return (
    <fieldset class="needs-role" role="none" disabled={reason !== undefined}>
      {children}
      {reason && <p class="muted">{reason}</p>}
    </fieldset>
  );
}
