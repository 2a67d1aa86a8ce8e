import type { ContentRow, Host } from '@fourship/core/sim';
import type { ReadContent } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { askGuides } from './guides.ts';

interface IconProps {
  readonly host: Host;
  readonly table: string;
  readonly row: ContentRow | undefined;
  readonly content: ReadContent;
}

/** A row's picture, if its table's guide has one. */
export function RowIcon({ host, table, row, content }: IconProps): VNode | null {
  const icon = row && askGuides(host, table, (guide) => guide.icon?.(row, content, host));
  if (!icon) return null;
  return (
    <svg class="row-icon" viewBox="-2 -2 28 28" aria-hidden>
      <path d={icon.path} stroke={`rgb(${icon.colour.map((part) => Math.round(part * 255)).join(' ')})`} />
    </svg>
  );
}
