import { ROLES, type Operator, type Role } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../shared/operators.ts';

const MAY: Readonly<Record<Role, string>> = {
  viewer: 'Reads everything, and may try a draft but not publish it.',
  editor: 'Also changes the live game, and looks after rooms.',
  admin: 'Also adds and revokes operators, and drains the server.',
};

/** Asks for a new operator's name and role. */
export function AddForm({ onAdd }: { readonly onAdd: (operator: Operator, onAdded: () => void) => void }): VNode {
  const [name, setName] = useState('');
  const [role, setRole] = useState<Role>('viewer');

  function submit(event: Event): void {
    event.preventDefault();
    onAdd({ name, role }, () => setName(''));
  }

  return (
    <form class="row" onSubmit={submit}>
      <label>
        Name{' '}
        <input
          required
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label>
        Role{' '}
        <select value={role} onChange={({ currentTarget }) => setRole(ROLES[currentTarget.selectedIndex])}>
          {ROLES.map((known) => (
            <option key={known}>{known}</option>
          ))}
        </select>
      </label>
      <button class="primary">Add operator</button>
      <span class="muted">{MAY[role]}</span>
    </form>
  );
}
