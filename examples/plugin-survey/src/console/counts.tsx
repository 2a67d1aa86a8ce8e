import { api } from '@fourship/core/console';
import type { Host } from '@fourship/core/sim';
import { useLoaded } from '@fourship/kit/console';
import { readAnswer } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { ANSWERS, type Count } from '../answers.ts';

/** How many players gave each answer. */
export default function Counts({ host }: { readonly host: Host }): VNode {
  const { value, fault } = useLoaded(
    () => host.get(api).fetch('api/survey').then(readAnswer) as Promise<Count[]>,
    host,
  );
  if (!value) return <p role="status">{fault ?? 'Loading…'}</p>;
  return (
    <ul>
      {[...ANSWERS].map(([id, label]) => (
        <li key={id}>
          {label}: {value.find(({ answer }) => answer === id)?.votes ?? 0}
        </li>
      ))}
    </ul>
  );
}
