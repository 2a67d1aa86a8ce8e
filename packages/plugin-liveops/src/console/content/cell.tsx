import type { TunableValues } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useNumberField } from '../parts/use-number-field.ts';
import type { ContentKey } from './sheets.ts';

/** The overrides on each side, and the way to change the draft's. */
export interface Sides {
  readonly live: TunableValues;
  readonly draft: TunableValues;
  /** The draft's, less those that are refused. */
  readonly usable: TunableValues;
  /** The keys whose rows the draft breaks. */
  readonly refused: ReadonlySet<string>;
  readonly change: (values: TunableValues) => void;
}

interface CellProps {
  readonly contentKey: ContentKey;
  readonly sides: Sides;
  /** Tab stops at one cell of a grid, and the arrows reach the rest. */
  readonly isTabStop: boolean;
  readonly onFault: (key: string, fault: string | undefined) => void;
}

/** One number of a row. Esc undoes the typing, and an emptied cell goes back to its default. */
export function Cell({ contentKey, sides, isTabStop, onFault }: CellProps): VNode {
  const { key, label, min, default: stock } = contentKey;
  const [live, value] = [sides.live[key] ?? stock, sides.draft[key] ?? stock];
  const field = useNumberField(contentKey, value, (next) => sides.change({ [key]: next }));
  const isEmpty = field.text.trim() === '';
  const fault = isEmpty ? undefined : field.fault;
  const settle = (): void => (isEmpty ? field.set(stock) : field.settle());
  useEffect(() => {
    if (fault === undefined) return undefined;
    onFault(key, fault);
    return () => onFault(key, undefined);
  }, [key, fault]);

  return (
    <input
      data-key={key}
      class={`number ${value === live ? '' : 'edited'} ${live === stock ? '' : 'overridden'}`}
      type="text"
      inputMode={min < 0 ? 'text' : 'decimal'}
      autocomplete="off"
      size={1}
      style={{ '--digits': Math.max(3, `${value}`.length) }}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={label}
      aria-invalid={fault !== undefined || sides.refused.has(key)}
      placeholder={`${stock}`}
      value={field.text}
      onInput={({ currentTarget }) => field.type(currentTarget.value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={settle}
      onKeyDown={({ key: pressed }) => {
        if (pressed === 'Enter') settle();
        if (pressed === 'Escape') field.undo();
      }}
    />
  );
}
