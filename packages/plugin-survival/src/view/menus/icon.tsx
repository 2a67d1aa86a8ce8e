import type { Host } from '@fourship/core/sim';
import { cssColour } from '@fourship/core/view';
import type { JSX } from 'preact';
import { art, type Depicted } from '../../contract/index.ts';
import './icon.css';

interface Props {
  readonly host: Host;
  readonly row: Depicted;
  readonly plain?: boolean;
}

/** A row's icon, in its own colour unless it is `plain`. It is decoration: put the name beside it. */
export function Icon({ host, row, plain }: Props): JSX.Element {
  const color = plain ? undefined : cssColour(host.get(art).colour(row));
  return (
    <svg class="survival-icon" viewBox="0 0 24 24" aria-hidden="true" style={{ color }}>
      <path d={host.get(art).icon(row)} />
    </svg>
  );
}
