import { cssColour } from '@fourship/core/view';
import './icon.css';
import type { JSX } from 'preact';
import type { Depicted } from '../../contract/index.ts';
import { survivalArt } from '../art/depict.ts';

/** A row's icon, in its own colour unless it is `plain`. It is decoration: put the name beside it. */
export function Icon({ row, plain }: { readonly row: Depicted; readonly plain?: boolean }): JSX.Element {
  const color = plain ? undefined : cssColour(survivalArt.colour(row));
  return (
    <svg class="survival-icon" viewBox="0 0 24 24" aria-hidden="true" style={{ color }}>
      <path d={survivalArt.icon(row)} />
    </svg>
  );
}
